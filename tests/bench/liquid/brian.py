"""Runs a network exported from Shoal in Brian2's C++ standalone mode.

Usage: brian.py NETWORK.json BUILD_FOLDER. Prints each neuron's spike count, and the seconds of Brian2's run loop.
"""

import json
import statistics
import sys

import brian2 as b2
import numpy as np
from brian2 import ms

NEURON = """
dv/dt = (-v + background + excitation + inhibition) / (30*ms) : 1 (unless refractory)
dexcitation/dt = -excitation / (3*ms) : 1
dinhibition/dt = -inhibition / (6*ms) : 1
background : 1 (constant)
rest : second (constant)
"""

DYNAMIC_SYNAPSE = """
weight : 1 (constant)
use : 1 (constant)
depression : second (constant)
facilitation : second (constant)
used : 1
available : 1
previous : second
"""

DYNAMIC_RELEASE = """
available = 1 + (available * (1 - used) - 1) * exp((previous - t) / depression)
used = use + used * (1 - use) * exp((previous - t) / facilitation)
previous = t
{current}_post += weight * used * available
"""


def connect(sources, neurons, exported):
    """One group for each sign and delay, which Brian2 runs faster than delays of each synapse's own."""
    columns = {name: np.array(values) for name, values in exported.items()}
    for current, signed in ("excitation", columns["weight"] >= 0), ("inhibition", columns["weight"] < 0):
        for delay in np.unique(columns["delay"][signed]):
            chosen = {name: values[signed & (columns["delay"] == delay)] for name, values in columns.items()}
            dynamic = chosen["depression"].any()
            model = DYNAMIC_SYNAPSE if dynamic else "weight : 1 (constant)"
            release = DYNAMIC_RELEASE if dynamic else "{current}_post += weight"
            group = b2.Synapses(sources, neurons, model, on_pre=release.format(current=current), delay=delay * ms)
            group.connect(i=chosen["source"], j=chosen["target"])
            group.weight = chosen["weight"]
            if dynamic:
                group.use = chosen["use"]
                group.depression = chosen["depression"] * ms
                group.facilitation = chosen["facilitation"] * ms
                group.available = 1
            yield group


def main(network_file, build_folder):
    with open(network_file, encoding="utf-8") as file:
        network = json.load(file)
    circuit, trains = network["circuit"], network["input"]
    b2.set_device("cpp_standalone", build_on_run=False)
    b2.prefs.devices.cpp_standalone.extra_make_args_unix = ["-j2"]
    b2.defaultclock.dt = circuit["timeStep"] * ms

    neurons = b2.NeuronGroup(
        len(network["startVoltages"]), NEURON, threshold="v > 15", reset="v = 13.5", refractory="rest", method="exact"
    )
    neurons.v = network["startVoltages"]
    neurons.background = circuit["neurons"]["background"]
    neurons.rest = np.where(circuit["neurons"]["inhibitory"], 2, 3) * ms
    inputs = b2.SpikeGeneratorGroup(trains["channels"], trains["spikes"]["channel"], trains["spikes"]["time"] * ms)
    monitor = b2.SpikeMonitor(neurons)
    synapses = [*connect(neurons, neurons, circuit["synapses"]), *connect(inputs, neurons, circuit["inputSynapses"])]
    b2.Network(neurons, inputs, monitor, synapses).run(trains["duration"] * ms)

    b2.device.build(directory=build_folder, run=False)
    seconds = []
    for _ in range(3):
        b2.device.run(with_output=False)
        seconds.append(b2.device._last_run_time)
    counts = monitor.count[:].tolist()
    print(json.dumps({"version": b2.__version__, "counts": counts, "seconds": statistics.median(seconds)}))


if __name__ == "__main__":
    main(*sys.argv[1:])
