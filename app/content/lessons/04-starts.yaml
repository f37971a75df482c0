id: starts
title: A bad start
summary: k-means always stops, but not always in the right place. Learn to get it unstuck.
minutes: 8
topics: [kmeans.stuck, kmeans.seeding]
cover: 1
pages:
  - title: Three villages
    scene:
      screen: kmeans
      title: Villages
      points: [[1, 1], [2, 1], [1, 2], [2, 2], [6, 1], [7, 1], [6, 2], [7, 2], [11, 5], [12, 5], [11, 6], [12, 6]]
      settings: { kmeans.k: 3, kmeans.seeding: hand, kmeans.centres: [4.5, 3.5, 11.5, 4, 11.5, 7] }
      step: 1
    text: Three plain groups, and three centres. By bad luck, two of the centres start beside the same group.
    predict:
      prompt: We run k-means until it stops. What will it find?
      right: One village cut in half, and two lumped together
      wrong:
        - text: The three villages, as it stops only when all is right
          why: It stops when no small step helps. That does not make the answer right.
          mistake: When k-means stops, every point is in its right cluster
        - { text: 'Nothing, as the centres will wander for ever', why: 'The error never rises, so it always stops.' }
    becomes: { step: end }
    then: Every point is with its nearest centre, and every centre is at its mean. Yet the answer is poor, with an error of 55. A dead end like this is a **local optimum**.
    claims:
      - { fact: together, of: [A, H], is: 1 }
      - { fact: together, of: [I, K], is: 0 }
      - { fact: error, is: 55 }

  - title: Lend a hand
    controls: [steps, kmeans.centres]
    text: Think of walking downhill in fog. You stop at the bottom of the first dip, though a deeper valley lies over the ridge. To get there, you must start somewhere else.
    task: Drag centre 2 over to A, and then press **End**, to the right of Next.
    until: groups
    becomes: { settings: { kmeans.centres: [4, 1.5, 1, 1, 11.5, 6] }, step: end }
    then: The same points and the same algorithm now give an error of 6. The result depends on the start.
    claims:
      - { fact: error, is: 6 }

  - title: Try, try again
    scene: { settings: { kmeans.seeding: random, kmeans.seed: 2, kmeans.centres: null }, step: end }
    view: Restarts
    controls: [steps]
    text: |
      With real data you cannot see where the centres belong. So start them on random points, run to the end, and do that many times. Each fresh run is a **restart**.
      The small pictures show where 20 restarts ended, each with its error.
    task: Choose the picture with the lowest error, and then press **End**.
    until: groups
    becomes: { settings: { kmeans.seed: 1 }, step: end }
    then: Keep the run with the lowest error. Nothing guarantees that it is the best of all, but each restart improves your chances.
    claims:
      - { fact: bestError, is: 6 }
      - { fact: optima, above: 1 }
    given: [20]

  - title: Spread them out
    scene: { settings: { kmeans.seeding: farthest, stepSize: detail }, step: [0, 1] }
    text: |
      Better still, start well. Choosing the first centres is called **seeding**.
      **Farthest-first** picks one point at random. After that it always picks the point that is farthest from its nearest centre.
    predict:
      prompt: Centre 1 has been placed. Where will centre 2 start?
      right: On A
      wrong:
        - { text: On E, why: 'E is far from centre 1, but another point is farther.' }
        - { text: On H, why: H is the nearest of that village. We want the farthest point of all. }
    becomes: { step: [0, 2] }
    then: The last centre will land in the middle village, so each gets one. The weakness is an **outlier**, a stray point far from all the rest. Farthest-first goes straight for it.
    claims:
      - { fact: toCentre, of: [A, 2], is: 0 }
      - { fact: error, is: 6, with: { step: end } }

  - title: Loaded dice
    scene: { settings: { kmeans.seeding: random, kmeans.seed: 2, stepSize: phase }, step: end }
    view: Restarts
    controls: [kmeans.seeding]
    text: |
      **k-means++** is a compromise. It picks at random, but a point's chance grows with its squared distance to the nearest centre. A whole far village is then likelier than one stray point.
      From random points, only 8 of the 20 restarts find the villages.
    task: Change **Starting centres** to k-means++, and compare.
    becomes: { settings: { kmeans.seeding: kmeans++ } }
    then: Now 17 of the 20 find them. That is why most software starts this way, often with a few restarts as well.
    claims:
      - { fact: bestStarts, is: 8, with: { settings: { kmeans.seeding: random } } }
      - { fact: bestStarts, is: 17 }
    given: [20]

  - title: Ask another algorithm
    scene:
      new: true
      screen: kmeans
      data: blobs
      settings: { kmeans.seeding: hierarchical, stepSize: detail }
    controls: [steps]
    text: One more way is to draw a small **sample**, a random handful of the points, and build a hierarchy on it. That would be slow for all the data, but is quick for a few.
    task: Press **Next** three times, to draw the sample, group it and place the centres.
    becomes: { step: 1 }
    then: The means of the sample's clusters become the starting centres. They are so nearly right that k-means has little left to do.
    claims:
      - { fact: rounds, below: 4 }
exercise: { kind: kmeans.farthest }
recap:
  - k-means stops at a local optimum, which may be far from the best answer.
  - Restart several times, and keep the lowest error.
  - You can seed with random points, farthest-first, k-means++ or a hierarchy of a sample.
