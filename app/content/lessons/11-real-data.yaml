id: real-data
title: Out in the real world
summary: Units, many columns, and three jobs that clustering really does.
minutes: 9
topics: [basics.scale, basics.uses]
cover: 3
pages:
  - title: Four people
    scene:
      screen: hierarchy
      title: People
      columns: [Height (m), Mass (kg)]
      points: [[1.55, 60], [1.9, 62], [1.57, 72], [1.92, 75]]
      settings: { hierarchy.k: 2 }
      step: end
    narration: false
    text: |
      A and C are about 1.55 metres tall, and B and D about 1.9. Yet the clusters go by mass alone: A with B, and C with D.
      Beside 10 kilograms, a gap of 0.4 metres hardly counts. On the chart you can barely see it.
    predict:
      prompt: We write the heights in centimetres instead. What happens?
      right: The clusters go by height
      wrong:
        - { text: The clusters stay the same, why: 'The people are the same, but the algorithm sees only the numbers.' }
        - { text: All four make one cluster, why: We still ask for two. }
    becomes:
      columns: [Height (cm), Mass (kg)]
      points: [[155, 60], [190, 62], [157, 72], [192, 75]]
    then: Now A goes with C, and B with D. Nobody has changed, only a unit. The measurement with the largest spread of numbers rules the distance.
    claims:
      - { fact: together, of: [A, C], is: 1 }
      - { fact: together, of: [B, D], is: 1 }
      - { fact: together, of: [A, B], is: 1, before: true }
      - { fact: together, of: [C, D], is: 1, before: true }
    given: [0.4, 10]

  - title: A fair say for each column
    scene:
      new: true
      screen: kmeans
      data: penguins
      settings: { data.standardise: false, kmeans.seeding: hierarchical }
      step: end
    view: Known classes
    controls: [data.standardise]
    narration: false
    text: |
      These are 342 real penguins of three species. Each has four measurements, or **columns**, and its mass in grams swamps the other three.
      To **standardise** a column, subtract its mean and divide by its **standard deviation**, the typical gap from that mean. Then units no longer matter.
    task: Turn on **Standardise**, and watch the table.
    becomes: { settings: { data.standardise: true } }
    then: The match with the true species rises from 0.32 to 0.89. The algorithm is the same. It has just been given a fairer distance.
    claims:
      - { fact: points, is: 342 }
      - { fact: columns, is: 4 }
      - { fact: agreement, is: 0.32, before: true }
      - { fact: agreement, is: 0.89 }

  - title: Four columns on a flat screen
    controls: [view.projection]
    narration: false
    text: |
      Distance works with any number of columns: square every gap, add, and take the root. Drawing is the hard part.
      This picture is like a shadow of the data, cast from the angle that spreads it out most. Its two directions are the **principal components**.
    task: Above the chart, change the view to **Two columns**.
    becomes: { settings: { view.projection: columns } }
    then: The points have moved on the screen, but each has kept its colour. The clustering uses all four columns, whichever two you look at.
    claims:
      - { fact: agreement, is: { fact: agreement, before: true } }

  - title: Kinds of customer
    scene: { new: true, screen: kmeans, data: customers }
    view: Cluster profiles
    controls: [steps]
    narration: false
    text: A shop knows four things about each of its 240 customers, who are made up for this lesson. It cannot plan an offer for each person, but it could for a few kinds of people.
    task: Press **End**, to the right of Next. Then find, in the table, the cluster that has stayed away longest.
    becomes: { step: end }
    then: One cluster has not visited for months, so the shop might write to them. The algorithm finds the groups. Naming them, and deciding what to do, is up to you.
    claims:
      - { fact: points, is: 240 }
      - { fact: columns, is: 4 }
      - { fact: mean, of: [1, Days since a visit], above: 90 }

  - title: Kinds of patient
    scene: { new: true, screen: hierarchy, data: patients }
    view: Known classes
    narration: false
    text: These 120 made-up patients each have four test results. Each also has one of four diagnoses, which we keep hidden from the algorithm.
    predict:
      prompt: Can its clusters still match the diagnoses?
      right: Yes, if like illnesses give like results
      wrong:
        - { text: 'No, it must be shown some diagnoses first', why: Clustering needs no answers to learn from. }
        - { text: 'Yes, clusters always match the truth', why: Only when the measurements carry the difference. }
    becomes: { step: end }
    then: Here they match perfectly. Real patients are less tidy, but researchers do use this to look for kinds of illness that have no name yet.
    claims:
      - { fact: points, is: 120 }
      - { fact: agreement, is: 1 }

  - title: A voice in the hiss
    scene: { new: true, screen: kmeans, data: voice }
    view: Listen
    controls: [steps]
    narration: false
    text: Even sound can be clustered. We chop a computer-made voice into tiny slices, and describe each by how loud and how hiss-like it is. Each slice is one point.
    task: Press **End**. Then, if you can, listen to the sound before and after.
    becomes: { step: end }
    then: One cluster is the voice, and the other is the hiss in its pauses. Silence that cluster, and the recording is cleaner.
    claims:
      - { fact: clusters, is: 2 }
      - { fact: agreement, above: 0.5 }
exercise: { kind: basics.standardise }
recap:
  - Units change distances, and so they change clusters. Standardise columns that are on different scales.
  - Data with many columns is clustered in full, and only drawn in two.
  - Clustering can sort customers, group patients and separate a voice from noise.
