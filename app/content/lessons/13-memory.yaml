id: memory
title: A memory made of ripples
summary: How a liquid remembers, and how simple readouts put that to work.
minutes: 9
topics: [lsm.memory, lsm.readout, lsm.tasks]
cover: 1
pages:
  - title: One splash
    scene: { screen: liquid, settings: { liquid.source: own, liquid.drops: [10] } }
    narration: false
    controls: [steps]
    text: |
      A computer remembers by holding something still. A liquid never holds still, so how can it remember?
      Its links form loops: one neuron stirs another, which may stir the first again. Let us drop in one splash of spikes, and then nothing more.
    task: Press **Play** or **End**, on either side of Next, and watch the rows of spikes and the state.
    becomes: { step: end }
    then: The firing outlasts the splash, and then dies away. While any trace is left, the state holds news of the past.
    claims:
      - { fact: spikes, above: { fact: inputSpikes } }

  - title: Different pasts, different ripples
    scene: { new: true, screen: liquid, settings: { liquid.section: experiments, liquid.experiment: separation } }
    text: Take twin copies of one liquid, and give each an input. A state is just a list of numbers, so we can measure the distance between the twins' states.
    predict:
      prompt: Which inputs will drive the twins farthest apart?
      right: Two unrelated patterns
      wrong:
        - { text: A pattern and a slightly shaken copy, why: Inputs that are nearly alike leave states that are nearly alike. }
        - { text: 'All alike, as the wiring is random', why: 'The wiring was chosen at random, but it is fixed, and the twins share it.' }
    becomes: { step: end }
    then: The more the inputs differ, the more the states do. This is **separation**. Without it, no readout could tell the inputs apart.
    claims:
      - { fact: curve, of: [Unrelated inputs, 200], above: { fact: curve, of: [Jittered by 4 ms, 200] } }
      - { fact: curve, of: [Jittered by 4 ms, 200], above: { fact: curve, of: [The same input, 200] } }

  - title: Forgetting
    scene: { settings: { liquid.experiment: fading }, step: 0 }
    text: This time the twins get different inputs for 150 milliseconds, and from then on exactly the same.
    predict:
      prompt: What happens to the distance between them after that?
      right: It shrinks little by little
      wrong:
        - { text: It drops to nothing at once, why: The earlier ripples are still going round. }
        - { text: It stays as large for ever, why: 'Neurons leak, and new input washes over the old.' }
    becomes: { step: end }
    then: This is **fading memory**. The state depends strongly on the recent past, and ever less on the distant past. It never has to settle down to be read.
    claims:
      - { fact: curve, of: [Liquid, 150], is: 1 }
      - { fact: curve, of: [Liquid, 180], above: 0.2 }
      - { fact: curve, of: [Liquid, 400], below: { fact: curve, of: [Liquid, 180] } }

  - title: Where is the memory?
    scene: { new: true, screen: liquid, settings: { liquid.section: tasks, liquid.task: functions, liquid.target: 2 } }
    narration: false
    text: |
      A readout is very simple. It multiplies each number of the state by a weight, and adds them up.
      This one reports how fast the input was spiking 30 milliseconds ago. Learning to give a number like that is **function approximation**.
    predict:
      prompt: How can it know about the past?
      right: The present state still carries traces of it
      wrong:
        - text: The readout keeps a list of earlier states
          why: A readout sees one state, and keeps nothing.
          mistake: The readout remembers
        - { text: The liquid was trained to store that number, why: The liquid is never trained. }
    becomes: { step: end }
    then: In the bottom row its answer roughly follows the truth. The liquid remembers but does not learn. The readout learns but does not remember.
    claims:
      - { fact: score, of: [Liquid, 3], above: 0.4 }
    given: [30]

  - title: Many readers, one pond
    view: Scores
    controls: [liquid.target]
    narration: false
    text: |
      Reading the ripples does not disturb them. So 7 readouts share this one liquid, each with a question of its own.
      The table scores each beside simpler rivals. The liquid does not win every row: it helps most where inputs must be combined.
    task: Change **Follow the output** to watch another readout.
    until: changed
    becomes: { settings: { liquid.target: 5 } }
    then: The spikes are just the same. Only the weights that read them differ, so a new task costs no more than a new readout.
    claims:
      - { fact: outputs, is: 7 }
      - { fact: score, of: [Liquid, 7], above: { fact: score, of: [Filter bank, 7] } }
      - { fact: score, of: [Liquid, 4], below: { fact: score, of: [Filter bank, 4] } }

  - title: Kinds of readout
    scene: { new: true, screen: liquid, settings: { liquid.section: tasks }, step: end }
    view: Scores
    controls: [liquid.pDelta]
    text: |
      Naming which pattern came in is **classification**. The readout called **ridge** works out its weights in one go.
      Others learn by practice, nudging their weights after each mistake. One of those is a pool of perceptrons that vote.
    task: Turn on **Perceptron pool**, and compare the scores.
    becomes: { settings: { liquid.pDelta: true, liquid.followed: pDelta } }
    then: Another kind of readout, as good an answer. The liquid did not even have to run again.
    claims:
      - { fact: score, of: Liquid, above: 0.95 }

  - title: Follow that dot
    scene: { new: true, screen: liquid, settings: { liquid.section: tasks, liquid.task: tracking } }
    controls: [steps]
    text: A third kind of task is **tracking**. An object moves over a grid of sensors, and each sensor spikes as it passes. The readouts say where the object is, and guess where it is going.
    task: Press **Play** or **End**. Afterwards, try dragging on the grid to steer it yourself.
    becomes: { step: end }
    then: A snapshot could show where the object is. To tell where it is heading you need its recent past, and that is what a fading memory holds.
    claims:
      - { fact: outputs, is: 3 }
exercise: { kind: lsm.readout }
recap:
  - Loops give the liquid a fading memory, and different inputs leave different states.
  - Only the readout learns, and it has no memory of its own.
  - There are several kinds of readout, and many can share one liquid.
  - The same machine can classify patterns, approximate functions and track objects.
