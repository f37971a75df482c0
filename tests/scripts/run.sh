#!/usr/bin/env bash
# Checks the exported Python and R scripts against the real libraries, which it installs on first use.
# Run it as: ./shoal run tests/scripts/run.sh
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=.ci/toolchain.sh
source .ci/toolchain.sh
use_chromium
SHOAL_PEERS_PYTHON=$(conda_prefix peers-python scikit-learn scipy fastcluster)
SHOAL_PEERS_R=$(conda_prefix peers-r r-base r-cluster r-dbscan)
export SHOAL_PEERS_PYTHON SHOAL_PEERS_R
./shoal build page
exec node --test "$@" tests/scripts/scripts.mjs
