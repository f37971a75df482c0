- id: lsm-four-parts
  topics: [lsm.parts]
  type: flip
  prompt: Name the four parts of a Liquid State Machine, in the order that a signal meets them.
  answer: |
    The **input** layer sends in spikes.
    The **liquid**, a random network, is stirred by them.
    The **state** sums up each neuron's recent spikes.
    The **readout** turns the state into an answer.
  reason: Think of stones dropped in a pond. You can tell what fell in from a look at the ripples.
  show: &watch { screen: liquid, step: end }
  claims: [{ fact: inputSpikes, above: 0 }, { fact: spikes, above: { fact: inputSpikes } }]

- id: lsm-readout-sees
  topics: [lsm.parts]
  type: choice
  prompt: What does the readout look at to give its answer?
  right: The state of the liquid at that moment
  wrong:
    - { text: The spikes of the input at that moment, why: The input reaches it only by way of the liquid. }
    - { text: The weights of the synapses in the liquid, why: Those are the same for every input. }
    - { text: A recording of the whole input, why: Nothing is recorded. The past survives only as ripples. }
  reason: The state is one number for each neuron, and it is all that the readout ever sees.
  show: *watch
  claims: [{ fact: score, of: Liquid, above: 0.85 }]

- id: lsm-state-size
  topics: [lsm.parts]
  type: number
  prompt: A liquid of 135 neurons is fed by 4 input channels. How many numbers make up its state?
  answer: 135
  wrong:
    - { answer: 4, why: 'The state describes the liquid, not the input.' }
    - { answer: 540, why: 'Each neuron gives one number, however many channels feed it.' }
  reason: There is one for each neuron. A few channels are spread out into many numbers, which makes patterns easier to tell apart.
  show: *watch
  claims: [{ fact: neurons, is: 135 }]
  given: [4]

- id: lsm-state-is
  topics: [lsm.parts]
  type: choice
  prompt: A neuron fires once. What happens to its number in the state?
  right: It jumps up, and then fades away
  wrong:
    - { text: 'It jumps up, and then stays there', why: 'That would count every spike for ever, and old input would never be forgotten.' }
    - { text: It is one for an instant only, why: Then the state would be nearly all zeros at any moment. }
    - { text: It climbs slowly up to a threshold, why: That is the neuron's voltage before it fires. }
  reason: The state is each neuron's spikes through a fading filter, so it says how active the neuron has been **lately**.
  show: &drop
    screen: liquid
    settings: { liquid.source: own, liquid.drops: [10] }
    step: end
  claims: [{ fact: spikes, above: 0 }]

- id: lsm-neuron-verbs
  topics: [lsm.neuron]
  type: flip
  prompt: A spiking neuron does four things. What are they?
  answer: It **integrates** the spikes that arrive, **leaks** back towards its resting voltage, **fires** on reaching a threshold, and then **rests** for a moment.
  reason: It is like a leaky bucket that tips over when it is full.
  show: &bench { screen: liquid, settings: &neuron { liquid.section: neuron }, step: end }
  claims: [{ fact: spikes, is: 1 }]

- id: lsm-timing
  topics: [lsm.neuron]
  type: choice
  prompt: Three spikes close together make this neuron fire. What if the same three arrive far apart?
  picture: &burst { screen: liquid, settings: { liquid.section: neuron, liquid.bench.spikes: [20, 23, 26] }, step: end }
  right: It never fires
  wrong:
    - text: It fires after the third
      why: It would if nothing leaked. Here they are far apart, and each has mostly drained away before the next.
      picture: &spaced { screen: liquid, settings: { liquid.section: neuron, liquid.bench.spikes: [10, 60, 110] }, step: end }
    - text: It fires once for each
      why: One spike alone does not reach the threshold.
      picture: *spaced
    - text: It fires a weaker spike
      why: A spike is all or nothing.
      picture: *spaced
  reason: The voltage **leaks** between arrivals. So the neuron responds to when spikes come, and not only to how many.
  show: *spaced
  claims: [{ fact: spikes, is: 0 }, { fact: spikes, scene: *burst, is: 1 }]

- id: lsm-refractory
  topics: [lsm.neuron]
  type: cloze
  prompt: Just after it fires, a neuron cannot fire again. This short rest is its ___ period.
  accept: [refractory]
  reason: Its voltage is reset and held there, which limits how fast it can fire.
  show: { screen: liquid, settings: { liquid.section: neuron, liquid.bench.weight: 40, liquid.bench.spikes: [20, 21, 22] }, step: 225 }
  claims: [{ fact: spikes, is: 1 }, { fact: voltage, is: 13.5 }]

- id: lsm-or-perceptron
  topics: [lsm.neuron]
  type: choice
  prompt: What does a spiking neuron have that a perceptron lacks?
  right: A voltage that carries over in time
  wrong:
    - { text: A weight for each of its inputs, why: Both have weights. }
    - { text: A threshold that it has to reach, why: A perceptron has a threshold too. }
    - { text: Inputs that can count against it, why: 'A perceptron can have negative weights, which do the same.' }
  reason: A perceptron answers each input afresh. A spiking neuron still holds some of what came before, as a real one does.
  show: { screen: liquid, settings: *neuron, step: 300 }
  claims: [{ fact: voltage, above: 13.5 }, { fact: spikes, is: 0 }]

- id: lsm-inhibition
  topics: [lsm.neuron]
  type: choice
  prompt: The second burst of three spikes is just like the first. Why does the neuron not fire again?
  picture: *bench
  right: An inhibiting spike held it back
  wrong:
    - { text: It is still resting from the first, why: Its rest lasts only a few milliseconds. }
    - { text: Its threshold has since gone up, why: The threshold is the same level line throughout. }
    - { text: It has learned to ignore them, why: Nothing in this neuron learns. }
  reason: An inhibitory spike pushes the voltage **down**. Take it away, and the neuron fires twice.
  show: *bench
  claims:
    - { fact: spikes, is: 1 }
    - { fact: spikes, with: { settings: { liquid.bench.spikes: [8, 50, 53, 56, 90, 93, 96] } }, is: 2 }

- id: lsm-what-learns
  topics: [lsm.readout, lsm.liquid]
  type: choice
  prompt: A Liquid State Machine is trained on a new task. Which weights change?
  right: Only those of the readout
  wrong:
    - text: Only those inside the liquid
      why: This liquid has had no training and has no readout, yet one drop of input already sets it rippling.
      mistake: The liquid is trained
      picture: *drop
    - text: Those of liquid and readout
      why: This liquid has had no training and has no readout, yet one drop of input already sets it rippling.
      mistake: The liquid is trained
      picture: *drop
    - text: Only those from the input
      why: The input is wired at random and left alone, like the liquid.
  reason: The liquid is wired once, at random, and **never trained**. That is what makes training quick and simple.
  show: &tasks { screen: liquid, settings: { liquid.section: tasks }, step: end }
  claims: [{ fact: spikes, scene: *drop, above: { fact: inputSpikes, scene: *drop } }, { fact: score, of: Liquid, above: 0.85 }]

- id: lsm-wiring
  topics: [lsm.liquid]
  type: choice
  prompt: How is it decided which neurons in the liquid are connected?
  right: By chance, favouring near ones
  wrong:
    - { text: 'By design, to suit the task in hand', why: The same liquid serves any task. }
    - { text: 'In layers, each feeding only the next one', why: 'The liquid has loops, so that activity can come round again.' }
    - { text: Every neuron is joined to every other, why: Only a small share of the pairs are joined. }
  reason: A few simple rules and a random seed are enough. Another seed gives other wiring, which works about as well.
  show: { screen: liquid }
  claims: [{ fact: synapses, above: 135, below: 1800 }]

- id: lsm-any-reservoir
  topics: [lsm.liquid]
  type: choice
  prompt: What must a system be like, if it is to serve as the liquid?
  right: Stirred by input in many ways that fade
  wrong:
    - { text: Made of neurons that fire in spikes, why: Smooth units that never spike will do as well. }
    - { text: Able to adjust itself to suit each new task, why: It is the readout that adjusts. }
    - { text: Sure to hold on to every input for ever, why: Old input must fade to make room for new. }
  reason: It needs **rich dynamics** and a fading memory, and nothing else. What it is made of does not matter.
  show: { screen: liquid, settings: { liquid.section: tasks, liquid.kind: echoState }, step: end }
  claims: [{ fact: spikes, is: 0 }, { fact: score, of: Echo, above: 0.85 }]

- id: lsm-echo-state
  topics: [lsm.liquid]
  type: cloze
  prompt: Swap the spiking neurons for smooth units that never spike, and the same idea is called an ___ state network.
  accept: [echo]
  reason: Both are kinds of **reservoir computing**, with a fixed random network and a trained readout.
  show: { screen: liquid, settings: { liquid.kind: echoState }, step: end }
  claims: [{ fact: spikes, is: 0 }]

- id: lsm-too-strong
  topics: [lsm.liquid]
  type: flip
  prompt: The liquid is random, but not every random liquid will do. What goes wrong if it is too quiet, or too excitable?
  answer: Too quiet, and the input leaves **no trace**. Too excitable, and its own activity **drowns** the input.
  reason: A useful liquid lies in between, where input makes ripples that last a while and then die away.
  show: { screen: liquid, settings: { liquid.inputScale: 0 }, step: end }
  claims: [{ fact: spikes, is: 0 }]

- id: lsm-where-memory
  topics: [lsm.memory, lsm.readout]
  type: choice
  prompt: The machine answers a question about input that ended a moment ago. Where was that input remembered?
  right: In the liquid's activity
  wrong:
    - text: In the readout, which stores it
      why: There is no readout here at all, and the state still shows the drop long after it fell.
      mistake: The readout remembers
      picture: *drop
    - text: In a queue in the input layer
      why: The input layer only passes spikes on.
      picture: *drop
    - text: In the wiring, which it changed
      why: No input ever rewires the liquid.
      mistake: The liquid is trained
      picture: *drop
  reason: The ripples outlast the input, so the **present** state tells of the recent past. The readout needs no memory of its own.
  show: *drop
  claims: [{ fact: spikes, above: { fact: inputSpikes } }]

- id: lsm-fading
  topics: [lsm.memory]
  type: choice
  prompt: Two copies of a liquid get different input for a while, and from then on the same input. What do their states do?
  right: They draw together, little by little
  wrong:
    - { text: They become the same at once, why: Then the liquid would have no memory at all. }
    - { text: They stay just as far apart for ever, why: Then old input would clutter the state for ever. }
    - { text: They drift ever further apart, why: 'That is chaos, which a useful liquid avoids.' }
  reason: This is **fading memory**. The state depends most on recent input, and less and less on what came before.
  show: &fading { screen: liquid, settings: { liquid.section: experiments, liquid.experiment: fading }, step: end }
  claims:
    - { fact: curve, of: [Liquid, 170], above: 0.3 }
    - { fact: curve, of: [Liquid, 400], below: { fact: curve, of: [Liquid, 170] } }

- id: lsm-separation
  topics: [lsm.memory]
  type: cloze
  prompt: Different streams of input should drive the liquid into different states. This is called the ___ property.
  accept: [separation]
  wrong: [{ text: approximation, why: That is what is asked of the readout. }]
  reason: If two inputs led to the same state, no readout could ever tell them apart.
  show: { screen: liquid, settings: { liquid.section: experiments, liquid.experiment: separation }, step: end }
  claims: [{ fact: curve, of: [Unrelated inputs, 300], above: { fact: curve, of: [The same input, 300] } }]

- id: lsm-no-stable-state
  topics: [lsm.memory]
  type: flip
  prompt: Must the liquid settle down before its state can be read?
  answer: No. It computes with the **passing ripples**, and can be read at any moment. Once it has settled, it has forgotten.
  reason: Loops keep recent input echoing round, so it can follow a stream that never stops.
  show: *fading
  claims: [{ fact: curve, of: [Liquid, 400], below: 0.5 }]

- id: lsm-same-state
  topics: [lsm.readout]
  type: choice
  prompt: Two different inputs happen to leave the liquid in exactly the same state. What does the readout answer?
  right: The same for both, as it sees no more
  wrong:
    - text: Differently, as it recalls earlier states
      why: The readout keeps nothing from one moment to the next. What lasts is the state, as it does here with no readout at all.
      mistake: The readout remembers
      picture: *drop
    - text: Differently, if it was trained on both
      why: No training can get two answers from the same numbers.
    - text: Nothing, until the states differ
      why: It gives an answer for every state.
  reason: A readout is **memoryless**. Its answer is a function of the present state and nothing else.
  show: *tasks
  claims: [{ fact: score, of: Liquid, above: 0.85 }]

- id: lsm-second-task
  topics: [lsm.readout]
  type: choice
  prompt: A machine already names a pattern. Now you also want it to report how fast the input is firing. What do you add?
  right: A second readout on the same liquid
  wrong:
    - { text: A second liquid under the same readout, why: The liquid is not tied to any task. It is the readout that is. }
    - { text: More training for the liquid's synapses, why: The liquid is never trained., mistake: The liquid is trained, picture: *drop }
    - { text: A whole second machine beside it, why: 'That would work, but the state already holds what is needed.' }
  reason: Readouts only watch, so any number can **share one liquid** at once without disturbing each other.
  show: &functions { screen: liquid, settings: { liquid.section: tasks, liquid.task: functions }, step: end }
  claims: [{ fact: outputs, above: 1 }]

- id: lsm-simple-readout
  topics: [lsm.readout]
  type: flip
  prompt: Why can the readout be as simple as a weighted sum? Name some kinds that are used.
  answer: The liquid has done the hard part, by spreading the input's history over **many numbers**. Linear regression, a softmax or a pool of perceptrons will all do.
  reason: Patterns that are tangled in a few dimensions can often be parted by a flat boundary in many.
  show: { screen: liquid, settings: { liquid.section: tasks, liquid.softmax: true, liquid.pDelta: true }, step: end }
  claims: [{ fact: score, of: Liquid, above: 0.85 }]

- id: lsm-suits
  topics: [lsm.tasks]
  type: choice
  prompt: Which job plays to the strengths of a Liquid State Machine?
  right: Recognising a word as it is spoken
  wrong:
    - { text: Recalling a password a week later, why: Its memory fades within moments. }
    - { text: Grouping customers without any labels, why: That is clustering. A readout learns from examples with answers. }
    - { text: Adding up long numbers exactly, why: 'Its answers are approximate, and old digits would fade.' }
  reason: It suits signals that **unfold in time**, where the answer depends on the recent past.
  show: *tasks
  claims: [{ fact: score, of: Liquid, above: 0.85 }]

- id: lsm-three-tasks
  topics: [lsm.tasks]
  type: flip
  prompt: Name three kinds of task for a Liquid State Machine, and what the readout gives in each.
  answer: |
    **Pattern classification** gives a label.
    **Function approximation** gives a number that depends on the recent input.
    **Object tracking** gives a position, now or a little ahead.
  reason: The liquid can be the same for all three. Only the readout's targets differ.
  show: *functions
  claims: [{ fact: outputs, is: 7 }]

- id: lsm-approximation
  topics: [lsm.tasks]
  type: cloze
  prompt: A readout learns to give a number that keeps changing, such as the input's recent rate. This task is function ___.
  accept: [approximation]
  wrong: [{ text: classification, why: Classification picks one of a few labels. }]
  reason: The readout is fitted to follow a quantity from moment to moment, rather than to pick a label at the end.
  show: *functions
  claims: [{ fact: outputs, is: 7 }]

- id: lsm-tracking
  topics: [lsm.tasks]
  type: choice
  prompt: Sensors report only where a moving object is now. How can a readout predict where it will be?
  right: The state still holds where it has just been
  wrong:
    - { text: The readout keeps a list of its positions, why: A readout keeps nothing. It is the state that outlasts the input., mistake: The readout remembers, picture: *drop }
    - { text: The liquid has learned the laws of motion, why: The liquid is taught nothing., mistake: The liquid is trained, picture: *drop }
    - { text: The sensors fire before the object arrives, why: They respond only to what is over them. }
  reason: Fading traces of earlier positions show its **direction and speed**, and the readout learns to carry them forward.
  show: { screen: liquid, settings: { liquid.section: tasks, liquid.task: tracking }, step: 1500 }
  claims: [{ fact: outputs, is: 3 }]

- id: lsm-held-out
  topics: [lsm.tasks]
  type: choice
  prompt: A readout gets every one of its training trials right. How do you learn whether the liquid is any use?
  right: Test on new trials, with and without it
  wrong:
    - { text: Nothing more is needed after that score, why: 'With so many numbers to weigh, a readout can fit its training trials by rote.' }
    - { text: Train for longer on those same trials, why: That cannot show how it does on input that it has not met. }
    - { text: Count how many spikes the liquid fires, why: A busy liquid need not be an informative one. }
  reason: Score it on **held-out** trials, beside a **baseline** such as the same readout on the input alone. These two patterns are so easy that the baseline does just as well.
  show: *tasks
  claims: [{ fact: score, of: Liquid, is: { fact: score, of: No liquid } }]
