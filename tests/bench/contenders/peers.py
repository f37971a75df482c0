"""A Python peer's turn; clustering.mjs describes the protocol."""

import sys
import time
from importlib import import_module
from pathlib import Path

import numpy as np

name, folder = sys.argv[1], Path(sys.argv[2])
settings = dict(pair.split("=") for pair in sys.argv[3:])
points = np.fromfile(folder / "points").reshape(-1, int(settings["dims"]))
k, eps, min_pts = int(settings.get("k", 0)), float(settings.get("eps", 0)), int(settings.get("minPts", 0))
linkage = settings.get("linkage")


def sklearn_kmeans(algorithm):
    return lambda cluster, x: cluster.KMeans(k, init=x[:k], n_init=1, tol=0, max_iter=10_000, algorithm=algorithm).fit(x).labels_


def mlpack_kmeans(algorithm):
    return lambda mlpack, x: mlpack.kmeans(
        clusters=k, input_=x, initial_centroids=x[:k].copy(), algorithm=algorithm,
        max_iterations=10_000, allow_empty_clusters=True, labels_only=True,
    )["output"]


def mlpack_dbscan(mlpack, x):
    # Noise is the largest unsigned number.
    return mlpack.dbscan(input_=x, epsilon=eps, min_size=min_pts)["assignments"].astype(np.int64)


# Each peer's module, and the call that gives labels or merge heights.
PEERS = {
    "scikit-learn Lloyd": ("sklearn.cluster", sklearn_kmeans("lloyd")),
    "scikit-learn Elkan": ("sklearn.cluster", sklearn_kmeans("elkan")),
    "scikit-learn DBSCAN": ("sklearn.cluster", lambda cluster, x: cluster.DBSCAN(eps, min_samples=min_pts).fit(x).labels_),
    "mlpack Pelleg-Moore": ("mlpack", mlpack_kmeans("pelleg-moore")),
    "mlpack Hamerly": ("mlpack", mlpack_kmeans("hamerly")),
    "mlpack DBSCAN": ("mlpack", mlpack_dbscan),
    "mlpack EMST": ("mlpack", lambda mlpack, x: mlpack.emst(input_=x)["output"][:, 2]),
    "fastcluster": ("fastcluster", lambda fastcluster, x: fastcluster.linkage(x, linkage)[:, 2]),
    "fastcluster vector": ("fastcluster", lambda fastcluster, x: fastcluster.linkage_vector(x, linkage)[:, 2]),
    "SciPy": ("scipy.cluster.hierarchy", lambda hierarchy, x: hierarchy.linkage(x, linkage)[:, 2]),
}

module_name, run = PEERS[name]
module = import_module(module_name)
deadline = time.perf_counter() + float(settings["seconds"])
np.asarray(run(module, points.copy()), dtype=np.float64).tofile(folder / "answer")
times = []
while not times or (len(times) < int(settings["runs"]) and time.perf_counter() < deadline):
    fresh = points.copy()  # mlpack may reorder its input.
    start = time.perf_counter()
    run(module, fresh)
    times.append(1000 * (time.perf_counter() - start))
print(*times)
print(Path("/proc/self/status").read_text())
