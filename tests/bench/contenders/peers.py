"""A Python peer's turn; engine.mjs describes the protocol."""

import sys
from importlib import import_module
from pathlib import Path
from time import process_time

import numpy as np

name, folder = sys.argv[1], Path(sys.argv[2])
settings = dict(pair.split("=") for pair in sys.argv[3:])
call, linkage = settings["call"], settings.get("linkage")
k, min_pts, restarts = (int(settings.get(key, 0)) for key in ("k", "minPts", "restarts"))
eps = float(settings.get("eps", 0))
metric = settings.get("metric", "").replace("manhattan", "cityblock")
if call in ("cut", "dendrogram"):
    data = np.fromfile(folder / "tree").reshape(-1, 4)
else:
    data = np.fromfile(folder / "points").reshape(-1, int(settings["dims"]))


def sklearn_kmeans(algorithm):
    return lambda m, x: m.KMeans(k, init=x[:k], n_init=1, tol=0, max_iter=10_000, algorithm=algorithm).fit(x).labels_


def mlpack_kmeans(algorithm):
    return lambda m, x: m.kmeans(
        clusters=k, input_=x, initial_centroids=x[:k].copy(), algorithm=algorithm,
        max_iterations=10_000, allow_empty_clusters=True, labels_only=True,
    )["output"]


def least_error(m, x, clusters):
    init = "random" if settings.get("init") == "random" else "k-means++"
    return m.KMeans(clusters, init=init, n_init=restarts, tol=0, random_state=1).fit(x).inertia_


def mixture(m, x):
    """From Shoal's start: round Gaussians on the first rows, as wide as the points are spread around them."""
    ridge = 1e-6 * x.var(0).min()
    variance = ((x[:, None] - x[:k]) ** 2).sum(2).min(1).sum() / x.size + ridge
    return m.GaussianMixture(
        k, tol=0, max_iter=int(settings["iterations"]), reg_covar=ridge, init_params="random_from_data",
        weights_init=np.full(k, 1 / k), means_init=x[:k], precisions_init=[np.eye(x.shape[1]) / variance] * k,
    ).fit_predict(x)


def ridge(m, x):
    """Shoal's penalties, chosen on the last fifth. All are solved in one call, as if each had an output of its own."""
    states, wanted = x[:, 1:], x[:, 0]
    split = len(x) - len(x) // 5
    penalties = states.var(0).mean() * 10 ** np.r_[-10:-6, -6:1.1:0.5]
    tried = m.Ridge(split * penalties).fit(states[:split], np.tile(wanted[:split, None], len(penalties)))
    errors = ((tried.predict(states[split:]) - wanted[split:, None]) ** 2).sum(0)
    return m.Ridge(len(x) * penalties[errors.argmin()]).fit(states, wanted).coef_


def kmedoids(m, x):
    distances = import_module("sklearn.metrics").pairwise_distances(x)
    return m.alternating(distances, np.arange(k), max_iter=10_000).labels


# For each call and peer: its module, and the function of that module and the data that gives the answer.
PEERS = {
    "kmeans": {
        "scikit-learn": ("sklearn.cluster", sklearn_kmeans("lloyd")),
        "scikit-learn Elkan": ("sklearn.cluster", sklearn_kmeans("elkan")),
        "mlpack Pelleg-Moore": ("mlpack", mlpack_kmeans("pelleg-moore")),
        "mlpack Hamerly": ("mlpack", mlpack_kmeans("hamerly")),
    },
    "dbscan": {
        "scikit-learn": ("sklearn.cluster", lambda m, x: m.DBSCAN(eps, min_samples=min_pts, metric=metric).fit(x).labels_),
        # Noise is the largest unsigned number.
        "mlpack": ("mlpack", lambda m, x: m.dbscan(input_=x, epsilon=eps, min_size=min_pts)["assignments"].astype(np.int64)),
    },
    "agnes": {
        "mlpack EMST": ("mlpack", lambda m, x: m.emst(input_=x)["output"][:, 2]),
        "fastcluster": ("fastcluster", lambda m, x: m.linkage(x, linkage, metric)[:, 2]),
        "fastcluster vector": ("fastcluster", lambda m, x: m.linkage_vector(x, linkage, metric)[:, 2]),
        "SciPy": ("scipy.cluster.hierarchy", lambda m, x: m.linkage(x, linkage, metric)[:, 2]),
    },
    "restarts": {"scikit-learn": ("sklearn.cluster", lambda m, x: [least_error(m, x, k)])},
    "elbow": {"scikit-learn": ("sklearn.cluster", lambda m, x: [least_error(m, x, each + 1) for each in range(k)])},
    "silhouette": {
        "scikit-learn": ("sklearn.metrics", lambda m, x: m.silhouette_samples(x, np.arange(len(x)) % k, metric=metric)),
    },
    "kmedoids": {"kmedoids": ("kmedoids", kmedoids)},
    "mixture": {"scikit-learn": ("sklearn.mixture", mixture)},
    "pca": {"scikit-learn": ("sklearn.decomposition", lambda m, x: m.PCA(2).fit_transform(x))},
    "kDistances": {"SciPy": ("scipy.spatial", lambda m, x: np.sort(m.KDTree(x).query(x, [k])[0], axis=None))},
    "cut": {"SciPy": ("scipy.cluster.hierarchy", lambda m, tree: m.fcluster(tree, k, "maxclust"))},
    "dendrogram": {"SciPy": ("scipy.cluster.hierarchy", lambda m, tree: m.leaves_list(tree))},
    "readTable": {"NumPy": ("numpy", lambda m, _: m.loadtxt(folder / "table.csv", delimiter=",", skiprows=1))},
    "ridge": {"scikit-learn": ("sklearn.linear_model", ridge)},
}

module_name, run = PEERS[call][name]
module = import_module(module_name)


def sample():
    spent, repeats = 0, 0
    while spent < 0.03:
        fresh = data.copy()  # mlpack may reorder its input.
        start = process_time()
        answer = run(module, fresh)
        spent += process_time() - start
        repeats += 1
    return 1000 * spent / repeats, answer


deadline = process_time() + float(settings["seconds"])
first, answer = sample()
np.asarray(answer, dtype=np.float64).tofile(folder / "answer")
times = []
while len(times) < int(settings["runs"]) and process_time() < deadline:
    times.append(sample()[0])
print(*(times or [first]))
print(Path("/proc/self/status").read_text())
