# shellcheck shell=bash
# Sourced by `./shoal bench`: installs Brian2, then runs exported liquids in it and in dist/engine.mjs.

# Brian2 does not import with newer versions of NumPy.
brian_prefix=$(conda_prefix brian brian2 numpy=2.2)
PATH=$PATH:$brian_prefix/bin BRIAN_PYTHON=$brian_prefix/bin/python node tests/bench/liquid/brian.mjs
