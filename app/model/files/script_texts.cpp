#include "app/model/files/script_texts.hpp"

namespace shoal {

const std::array<std::string_view, 6> scriptCaveats{
    "# It starts from Shoal's centres. It can differ where a point is tied between two centres, or\n"
    "# where a cluster becomes empty: Shoal then leaves its centre in place, and the library does not.\n",
    "# It starts from Shoal's medoids, and assigns and moves by turns. (PAM, in the libraries, is another\n"
    "# method.) Where two distances or two sums are tied, rounding can make it differ.\n",
    "# It starts from Shoal's round Gaussians, and takes as many iterations. It can differ where a\n"
    "# component becomes empty, or where a point is tied between two components.\n",
    "# Where several pairs are tied for closest, the library may merge another of them than Shoal does.\n"
    "# The trees can then differ, and both are right.\n",
    "# Where two clusters are tied for widest, or two points for leaving next, this may choose another\n"
    "# than Shoal does. The trees can then differ, and both are right.\n",
    "# eps is a hair wider, as in Shoal, so that rounding does not break a tie with it. A border point\n"
    "# within reach of two clusters goes to the first, so the order of the rows matters.\n"};

const ScriptLanguage pythonLanguage{
    .row = "[{}]",
    .start = "import numpy as np\n\n",
    .holdNumbers = "{data} = np.array([\n{rows}], dtype=float)\n",
    .readNumbers = "{data} = np.loadtxt(\"{file}\", delimiter=\",\", ndmin=2)\n",
    .standardise = "X = (X - X.mean(axis=0)) / np.where(np.ptp(X, axis=0) > 0, X.std(axis=0), 1)\n",
    .measure = {"\nfrom scipy.spatial.distance import cdist\nD = cdist(X, X, \"euclidean\")\n",
                "\nfrom scipy.spatial.distance import cdist\nD = cdist(X, X, \"cityblock\")\n",
                "\nfrom scipy.spatial.distance import cdist\nD = cdist(X, X, \"cosine\")\n"},
    .spaces = {{"X", "X", "X"},
               "D",
               {"X", "X, metric=\"cityblock\"", "X, metric=\"cosine\""},
               "D[np.triu_indices(len(D), 1)]"},
    .linkages = {"single", "complete", "average", "centroid", "ward"},
    .methods = {R"py(from sklearn.cluster import KMeans

start = np.array([
{centres}], dtype=float)
labels = KMeans({k}, init=start, n_init=1, tol=0, max_iter=10000).fit_predict(X) + 1
)py",
                R"py(medoids = [{medoids}]
labels = None
while not np.array_equal(labels, nearest := D[:, medoids].argmin(axis=1) + 1):
    labels = nearest
    for cluster in np.unique(labels):
        members = np.flatnonzero(labels == cluster)
        sums = D[:, members].sum(axis=1)
        best = members[sums[members].argmin()]
        if sums[best] < sums[medoids[cluster - 1]] * (1 - 1e-9):
            medoids[cluster - 1] = best
)py",
                R"py(# Stopping after a set number of iterations makes scikit-learn warn that it has not converged.
from sklearn.mixture import GaussianMixture

start = np.array([
{centres}], dtype=float)
mixture = GaussianMixture({k}, means_init=start, weights_init=np.full({k}, 1 / {k}),
                          precisions_init=[np.eye(X.shape[1]) / {variance}] * {k},
                          reg_covar={ridge}, max_iter={iterations}, tol=0)
labels = mixture.fit_predict(X) + 1
)py",
                R"py(from scipy.cluster.hierarchy import fcluster, linkage

k = {k}
tree = linkage({treeInput}, method="{linkage}")
# Cutting by the order of the merges leaves exactly k clusters, even with ties or inversions.
cut = fcluster(tree, len(tree) - k + 0.5, "monocrit", monocrit=np.arange(len(tree), dtype=float))
numbers = {{}}
labels = np.array([numbers.setdefault(cluster, len(numbers) + 1) for cluster in cut])
)py",
                R"py(# SciPy and scikit-learn have no DIANA, so here it is.
k = {k}
clusters = [list(range(len(D)))]
while len(clusters) < k:
    rest = max(clusters, key=lambda rows: (D[np.ix_(rows, rows)].max(), len(rows)))
    splinter = []
    while len(rest) > 1:
        gains = D[np.ix_(rest, rest)].sum(axis=1) / (len(rest) - 1)
        if splinter:
            gains -= D[np.ix_(rest, splinter)].mean(axis=1)
            if gains.max() <= 0:
                break
        splinter.append(rest.pop(gains.argmax()))
    clusters.append(sorted(splinter))
labels = np.zeros(len(D), dtype=int)
for number, rows in enumerate(sorted(clusters), start=1):
    labels[rows] = number
)py",
                R"py(from sklearn.cluster import DBSCAN

labels = DBSCAN({eps} * (1 + 1e-9), min_samples={minPts}, metric="{metric}").fit_predict({input}) + 1
)py"}};

const ScriptLanguage rLanguage{
    .firstIndex = 1,
    .alwaysMeasures = true,
    .row = "c({})",
    .start = "\n",
    .holdNumbers = "{data} <- rbind(\n{rows})\n",
    .readNumbers = "{data} <- unname(as.matrix(read.csv(\"{file}\", header = FALSE)))\n",
    .standardise =
        "# Shoal divides by n, where scale() alone would divide by n - 1.\n"
        "X <- scale(X, scale = apply(X, 2, function(x) if (max(x) > min(x)) sqrt(mean((x - mean(x))^2)) else 1))\n",
    .measure = {"D <- unname(as.matrix(dist(X)))\n", "D <- unname(as.matrix(dist(X, \"manhattan\")))\n",
                "D <- unname(as.matrix(dist(X / sqrt(rowSums(X^2)))))^2 / 2  # the cosine distance\n"},
    .spaces = {{"X", "as.dist(D)", "as.dist(D)"},
               "as.dist(D)",
               {"as.dist(D)", "as.dist(D)", "as.dist(D)"},
               "as.dist(D)"},
    // R's centroid method is right only on squared distances.
    .linkages = {R"(, "single")", R"(, "complete")", R"(, "average")", R"(^2, "centroid")", R"(, "ward.D2")"},
    .methods = {R"r(start <- rbind(
{centres})
# kmeans() would take a lone number for the number of clusters.
if (length(start) == 1) start <- 1
labels <- kmeans(X, start, iter.max = 10000, algorithm = "Lloyd")$cluster
)r",
                R"r(medoids <- c({medoids})
labels <- NULL
repeat {{
  nearest <- apply(D[, medoids, drop = FALSE], 1, which.min)
  if (identical(nearest, labels)) break
  labels <- nearest
  for (cluster in unique(labels)) {{
    members <- which(labels == cluster)
    sums <- rowSums(D[, members, drop = FALSE])
    best <- members[which.min(sums[members])]
    if (sums[best] < sums[medoids[cluster]] * (1 - 1e-9)) medoids[cluster] <- best
  }}
}}
)r",
                R"r(start <- rbind(
{centres})
parts <- lapply(1:{k}, function(j) list(weight = 1, center = start[j, ], cov = diag({variance}, ncol(X))))
logChances <- function() sapply(parts, function(part)
  log(part$weight) - (determinant(part$cov)$modulus[1] + mahalanobis(X, part$center, part$cov, tol = 0)) / 2)
for (iteration in 1:{iterations}) {{
  logs <- logChances()
  shares <- prop.table(exp(logs - apply(logs, 1, max)), 1)
  parts <- apply(shares, 2, function(share) {{
    fit <- cov.wt(X, share, method = "ML")
    list(weight = mean(share), center = fit$center, cov = fit$cov + diag({ridge}, ncol(X)))
  }})
}}
labels <- max.col(logChances(), "first")
)r",
                R"r(tree <- hclust({treeInput}{linkage})
labels <- cutree(tree, k = {k})
)r",
                R"r(tree <- as.hclust(cluster::diana({treeInput}))
labels <- cutree(tree, k = {k})
)r",
                R"r(# The package comes from install.packages("dbscan").
labels <- dbscan::dbscan({input}, eps = {eps} * (1 + 1e-9), minPts = {minPts})$cluster
)r"}};

}  // namespace shoal
