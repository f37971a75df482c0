id: kmeans
title: k-means, step by step
summary: Two simple moves, taken in turn, are enough to sort points into groups.
minutes: 9
topics: [kmeans.loop, kmeans.centres, kmeans.hard]
cover: 5
pages:
  - title: Two vans, seven houses
    scene:
      screen: kmeans
      title: Houses
      points: [[1, 2], [2, 4], [3, 3], [4, 5], [8, 4], [9, 6], [10, 5]]
      settings: { kmeans.k: 2, kmeans.seeding: hand, kmeans.centres: [1, 3, 5, 6] }
    view: Clusters, Algorithm
    controls: [steps]
    narration: false
    text: |
      Two ice-cream vans serve these seven houses. Where should they park?
      **k-means** answers questions like this. You tell it **k**, the number of clusters you want. It gives each cluster a **centre**: here, a van.
      It starts with a guess, and the guess need not be good.
    task: Press **Next**, under the chart, to park the vans.
    becomes: { step: 1 }
    then: The numbered diamonds are the centres. The points are still grey, as none has a cluster yet.

  - title: Go to the nearest
    view: Clusters, Algorithm
    text: The first move is to **assign** each point to its nearest centre. Everybody walks to the closer van.
    predict:
      prompt: Which points will centre 1 get?
      right: A, B and C
      wrong:
        - { text: 'A, B, C and D', why: 'D looks like one of that group, but only the distance to the centres counts.' }
        - { text: A and B, why: 'C is 2 from centre 1, and 3.61 from centre 2.' }
    becomes: { step: 2 }
    then: Each point now has a **label**, shown by its colour, which says what cluster it is in. The border lies halfway between the centres.
    claims:
      - { fact: together, of: [A, B, C], is: 1 }
      - { fact: size, of: 1, is: 3 }
      - { fact: toCentre, of: [C, 1], is: 2 }
      - { fact: toCentre, of: [C, 2], is: 3.61 }

  - title: What moves?
    view: Clusters, Algorithm
    text: The people at F and G have a long walk. The second move makes it shorter.
    predict:
      prompt: What do you expect to move?
      right: Each centre, to the middle of its points
      wrong:
        - text: Each point, a little towards its centre
          why: The points are the data. Like houses, they never move; they only change label.
          mistake: In k-means the points move
        - { text: 'Each centre, onto its nearest point', why: That would help one point and forget the rest. }
    becomes: { step: 3 }
    then: Each centre goes to the **mean** of its points, their average across and their average up. For centre 1 that is (1 + 2 + 3) / 3 = 2 across, and (2 + 4 + 3) / 3 = 3 up.
    claims:
      - { fact: centre, of: [1, x], is: 2 }
      - { fact: centre, of: [1, 'y'], is: 3 }

  - title: And again
    view: Clusters, Algorithm
    text: The vans have moved, so somebody may now be nearer the other one. We assign every point afresh.
    predict:
      prompt: Which point changes cluster?
      right: D
      wrong:
        - { text: C, why: 'Centre 1 has come closer to C, and centre 2 has gone away.' }
        - { text: E, why: E is now right beside centre 2. }
        - { text: None of them, why: Centre 2 has moved a long way. Whom did it leave behind? }
    becomes: { step: 4 }
    then: D is 2.83 from centre 1 and 3.75 from centre 2, so it switches. D has not moved at all. Only its label has changed.
    claims:
      - { fact: changed, is: 1 }
      - { fact: toCentre, of: [D, 1], is: 2.83 }
      - { fact: toCentre, of: [D, 2], is: 3.75 }

  - title: Until nothing changes
    view: Clusters, Algorithm
    controls: [steps]
    text: Assign, move, assign, move. That is the whole algorithm, and each pair of moves is one round.
    task: Press **Next** until it stops.
    becomes: { step: end }
    then: In round 3 no point changes cluster. The means would stay the same too, so nothing more can ever happen. We say that k-means has **converged**.
    claims:
      - { fact: rounds, is: 3 }
      - { fact: changed, is: 0 }

  - title: A centre need not be a point
    scene: { settings: { kmeans.medoids: [0, 4] } }
    controls: [kmeans.method]
    narration: false
    text: |
      Neither van has parked at a house. A mean is often a place where no data is, just as no family has 1.7 children.
      If you need a real example of each cluster, **k-medoids** keeps its centres on the points.
    task: Change **Method** to k-medoids.
    becomes: { settings: { kmeans.method: kmedoids } }
    then: Each centre is now a **medoid**, the member with the least total distance to the others. It needs no averaging, so it would work for words too.
    claims:
      - { fact: medoid, of: F, is: 1 }
    given: [1.7]

  - title: In or out, or a bit of both
    scene:
      new: true
      screen: kmeans
      data: blobs
      settings: { data.spread: 2.2, kmeans.seeding: hierarchical }
      step: end
    view: Why
    controls: [kmeans.method]
    narration: false
    text: |
      These clusters overlap. k-means still puts each point wholly in one, even when it lies almost on a border. That is a **hard assignment**.
      A **Gaussian mixture** treats each cluster as a bell-shaped cloud, and lets the clouds share a point.
    task: Change **Method** to Gaussian mixture.
    becomes: { settings: { kmeans.method: mixture } }
    then: Now select a point between two clusters to see its shares. This is a **soft assignment**, and it tells you when the algorithm is unsure.
exercise: { kind: kmeans.assign }
recap:
  - Choose k centres. Assign each point to the nearest, move each centre to its mean, and repeat until nothing changes.
  - Centres move. Points only change label.
  - A centre need not be a point, though a medoid is.
  - k-means gives hard assignments, and a Gaussian mixture soft ones.
