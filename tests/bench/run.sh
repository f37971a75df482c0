# shellcheck shell=bash
# Sourced by `./shoal bench [FILTER ...]`: installs the peers, then times Shoal against them.
# A filter keeps the workloads whose name or table contains it; `liquid` and `page` keep those parts.

bench_engine() {
  # mlpack is built for an older Python than the newest scikit-learn and SciPy need, so it lives apart.
  SHOAL_PEERS_PYTHON=$(conda_prefix peers-python scikit-learn scipy fastcluster kmedoids)
  SHOAL_PEERS_R=$(conda_prefix peers-r r-base r-cluster r-dbscan)
  SHOAL_PEERS_MLPACK=$(conda_prefix peers-mlpack python=3.11 mlpack=4.7)
  export SHOAL_PEERS_PYTHON SHOAL_PEERS_R SHOAL_PEERS_MLPACK
  node tests/bench/engine.mjs "$@"
}

build engine >&2
engine_filters=()
for filter in "$@"; do [[ $filter == liquid || $filter == page ]] || engine_filters+=("$filter"); done

bench_status=0
if (($# == 0 || ${#engine_filters[@]} > 0)); then
  bench_engine "${engine_filters[@]}" || bench_status=$?
fi
if [[ $# == 0 || " $* " == *" page "* ]]; then
  use_chromium
  build page >&2
  node tests/bench/page.mjs || bench_status=$?
  node tests/bench/marking.mjs || bench_status=$?
fi
if [[ $# == 0 || " $* " == *" liquid "* ]]; then
  # shellcheck source=tests/bench/liquid/run.sh
  source tests/bench/liquid/run.sh
fi
exit "$bench_status"
