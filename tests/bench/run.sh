# shellcheck shell=bash
# Sourced by `./shoal bench [FILTER ...]`: installs the peers, then times Shoal against them.
# A filter keeps the workloads whose name contains it; `liquid` keeps the liquid's.

# mlpack is built for an older Python than the newest scikit-learn and SciPy need, so it lives apart.
SHOAL_PEERS_PYTHON=$(conda_prefix peers-python scikit-learn scipy fastcluster)
SHOAL_PEERS_R=$(conda_prefix peers-r r-base r-cluster r-dbscan)
SHOAL_PEERS_MLPACK=$(conda_prefix peers-mlpack python=3.11 mlpack=4.7)
export SHOAL_PEERS_PYTHON SHOAL_PEERS_R SHOAL_PEERS_MLPACK

build engine >&2

clustering_filters=()
for filter in "$@"; do [[ $filter == liquid ]] || clustering_filters+=("$filter"); done

clustering_status=0
if (($# == 0 || ${#clustering_filters[@]} > 0)); then
  node tests/bench/clustering.mjs "${clustering_filters[@]}" || clustering_status=$?
fi
if (($# == 0 || ${#clustering_filters[@]} < $#)); then
  # shellcheck source=tests/bench/liquid/run.sh
  source tests/bench/liquid/run.sh
fi
exit "$clustering_status"
