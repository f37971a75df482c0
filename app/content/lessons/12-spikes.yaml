id: spikes
title: From one spike to a liquid
summary: Meet a neuron that keeps time, and then a whole pond of them.
minutes: 10
topics: [lsm.neuron, lsm.parts, lsm.liquid]
cover: 2
pages:
  - title: A leaky bucket
    scene: { screen: liquid, settings: { liquid.section: neuron, liquid.bench.spikes: [8] } }
    controls: [steps]
    text: |
      Now for data that unfolds in time, like speech. Brains handle it with nerve cells, or **neurons**, which signal in brief pulses called **spikes**.
      Picture a neuron as a leaky bucket. The water level is its **voltage**, and each spike that arrives pours a little in.
    task: Press **Play** or **End**, on either side of Next, and watch what one spike does.
    becomes: { step: end }
    then: The level rose, and then leaked away. For a short while, the neuron remembered that something had happened.
    claims:
      - { fact: spikes, is: 0 }
      - { fact: voltage, below: { fact: peak } }

  - title: Over the top
    scene: { settings: { liquid.bench.spikes: [20, 23, 26] }, step: 190 }
    text: If the voltage passes the **threshold** of 15 millivolts, the neuron **fires** a spike of its own. One arriving spike lifted it from 13.5 to about 14.1.
    predict:
      prompt: Three spikes are about to arrive close together. Will it fire?
      right: Yes, because they add up
      wrong:
        - { text: 'No, because each one is too small', why: Each arrives before the last has leaked away. }
        - { text: 'Yes, once for each of them', why: It takes all three to reach the threshold. }
    becomes: { step: end }
    then: 'It fired once. Then its voltage dropped back, and it took a short rest. That is the whole life of this neuron: add up, leak, fire and rest.'
    claims:
      - { fact: spikes, is: 1 }
      - { fact: voltage, is: 13.5, with: { step: 0 } }
      - { fact: peak, is: 14.1, with: { settings: { liquid.bench.spikes: [8] } } }
      - { fact: peak, above: 15 }

  - title: Timing is everything
    scene: { settings: { liquid.bench.spikes: [20, 60, 100] }, step: 190 }
    text: The **perceptron**, the unit of most artificial networks, has no clock. It takes some numbers, adds them up and answers at once. The same inputs always give the same answer.
    predict:
      prompt: Our neuron gets three spikes again, but far apart. Will it fire?
      right: No, each leaks away before the next
      wrong:
        - { text: 'Yes, the total input is the same', why: That is how a perceptron would see it. This bucket leaks. }
        - { text: 'Yes, but only some time after the last', why: 'Once the spikes stop, the level soon falls.' }
    becomes: { step: end }
    then: The same input, at other times, gives another answer. In this a spiking neuron is much closer to a real nerve cell.
    claims:
      - { fact: spikes, is: 0 }

  - title: Strong and weak links
    controls: [liquid.bench.weight]
    text: |
      A spike comes in through a link called a **synapse**. Its **weight** says how much it pours in.
      Some neurons are **inhibitory**: their spikes take water out instead.
    task: Raise **Weight** to 20 or more.
    until: raised
    becomes: { settings: { liquid.bench.weight: 20 } }
    then: Now one spike is enough, and it fires every time. Weights decide who listens to whom.
    claims:
      - { fact: spikes, is: 3 }

  - title: A stone in a pond
    scene: { new: true, screen: liquid }
    controls: [steps]
    text: |
      Throw stones in a pond, and the ripples show what fell, and when. A **Liquid State Machine** works like that. It has four parts, in order.
      The **input layer** brings spikes. They stir the **liquid**, 135 linked neurons. Its **state** lists how much each has fired lately. The **readout** turns the state into an answer.
    task: Press **Play**, or **End**. The input is one of two patterns of spikes.
    becomes: { step: end }
    then: The readout never saw the input. It named the pattern from the ripples alone.
    claims:
      - { fact: neurons, is: 135 }

  - title: Who designed the liquid?
    view: Scores
    text: |
      The readout was **trained**: its weights were adjusted on examples with known answers. It is then scored on new ones.
      The liquid was wired by dice, with one simple rule: near neurons are likelier to be linked.
    predict:
      prompt: We throw the dice again, and train a fresh readout. What happens?
      right: It works about as well as before
      wrong:
        - text: It fails until the liquid is trained too
          why: The liquid is never trained. Its weights stay as the dice left them.
          mistake: The liquid is trained
        - { text: 'It fails, as the first wiring was special', why: The first was only a throw of the dice as well. }
    becomes: { settings: { liquid.seed: 1 } }
    then: Other wiring, other ripples, and as good a score. The liquid only has to stir the input richly. All the learning is in the readout. (This task is so easy that the simpler rivals in the table manage it too.)
    claims:
      - { fact: score, of: Liquid, above: 0.95 }
      - { fact: score, of: Liquid, above: 0.95, before: true }

  - title: Any pond will do
    view: Scores
    controls: [liquid.kind]
    text: If the wiring hardly matters, do the spikes? An **echo state network** keeps the random links, but uses smooth units that never fire.
    task: Change **Made of** to Echo state.
    becomes: { settings: { liquid.kind: echoState } }
    then: It works too. Any system will do, so long as it responds richly to its input and slowly forgets it.
    claims:
      - { fact: score, of: Echo, above: 0.95 }
exercise: { kind: lsm.fires }
recap:
  - A spiking neuron adds up its input, leaks, fires and rests. Timing matters to it.
  - A Liquid State Machine has an input layer, a liquid, a state and a readout.
  - The liquid is wired at random and never trained. Anything that responds richly enough will do.
