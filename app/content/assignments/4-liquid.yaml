title: Inside a liquid
summary: When a neuron fires, how fast, what the liquid remembers, and what the readout says.
instructions: Have a calculator to hand.
questions:
  - { exercise: lsm.fires, level: 1, points: 2 }
  - { exercise: lsm.rate, level: 1, points: 2 }
  - { exercise: lsm.state, level: 1, points: 3 }
  - { exercise: lsm.readout, level: 1, points: 3 }
