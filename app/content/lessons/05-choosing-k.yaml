id: choosing-k
title: How many clusters?
summary: Choose k with an elbow or a silhouette, and spot data that no k will suit.
minutes: 10
topics: [kmeans.k, kmeans.limits]
cover: 5
pages:
  - title: The lowest error
    scene:
      screen: kmeans
      title: Houses
      points: [[1, 2], [2, 4], [3, 3], [4, 5], [8, 4], [9, 6], [10, 5]]
      settings: { kmeans.k: 2, kmeans.seeding: hierarchical }
      step: end
    text: k-means never chooses k. You must, before it starts. Could we simply try each k and keep the one with the lowest error? With 2 centres these 7 points have an error of 14.
    predict:
      prompt: Which k gives the lowest error?
      right: 7, a centre for every point
      wrong:
        - text: 2, since there are two real groups
          why: The error knows nothing of real groups. One more centre can always shorten somebody's walk.
          mistake: Choose the k with the smallest error
        - { text: '1, since it has the fewest centres', why: One centre is far from nearly every point. }
    becomes: { settings: { kmeans.k: 7 } }
    then: The error is 0, and we have learned nothing. The best error falls with every added centre, so the lowest cannot be our guide.
    claims:
      - { fact: error, is: 0 }
      - { fact: error, is: 14, with: { settings: { kmeans.k: 2 } } }
    given: [1]

  - title: Look for the bend
    scene: { new: true, screen: kmeans, data: blobs, settings: { kmeans.k: 1, kmeans.seeding: hierarchical }, step: end }
    view: Choosing k
    controls: [kmeans.k]
    text: |
      Ask instead how much each new centre helps. The curve shows the best error for each k.
      It drops steeply while there are real groups to pull apart. After that it only creeps down. The bend is called the **elbow**.
    task: Raise k until you reach the elbow.
    becomes: { settings: { kmeans.k: 3 } }
    then: The third centre cuts the error from 607 to 116. A fourth would only reach 101. The mean distance to the centre bends in the same place.
    claims:
      - { fact: errorForK, of: 2, is: 607 }
      - { fact: errorForK, of: 3, is: 116 }
      - { fact: errorForK, of: 4, is: 101 }

  - title: Is each point at home?
    scene:
      new: true
      screen: kmeans
      title: Houses
      points: [[1, 2], [2, 4], [3, 3], [4, 5], [8, 4], [9, 6], [10, 5]]
      settings: { kmeans.k: 2, kmeans.seeding: hierarchical }
      step: 0
    view: Silhouette
    narration: false
    text: |
      Here is a second opinion. For one point, let a be its mean distance to the rest of its own cluster, and b its mean distance to the next nearest cluster.
      Its **silhouette** is b − a, divided by the larger of the two. Near 1 it is well at home. Near 0 it is on the fence.
    predict:
      prompt: The clusters will be A to D, and E to G. Which point is least at home?
      right: D
      wrong:
        - { text: A, why: 'A is at the edge, but the other cluster is very far from it.' }
        - { text: G, why: 'G is close to E and F, and far from the rest.' }
    becomes: { step: end }
    then: For D, a is 2.9 and b is 5.07, so it scores 0.43. The mean of all the bars is a score for the whole clustering.
    claims:
      - { fact: together, of: [A, B, C, D], is: 1 }
      - { fact: within, of: D, is: 2.9 }
      - { fact: between, of: D, is: 5.07 }
      - { fact: silhouette, of: D, is: 0.43 }
      - { fact: silhouette, of: A, above: { fact: silhouette, of: D } }
      - { fact: silhouette, of: G, above: { fact: silhouette, of: D } }
    given: [0, 1]

  - title: A score with a peak
    scene: { new: true, screen: kmeans, data: blobs, settings: { kmeans.k: 6, kmeans.seeding: hierarchical }, step: end }
    view: Silhouette
    controls: [kmeans.k]
    narration: false
    text: Unlike the error, the silhouette gets worse when you cut a real group in two. Points near the cut are as close to the other half as to their own.
    task: Lower k until the mean silhouette is as high as it will go.
    becomes: { settings: { kmeans.k: 3 } }
    then: It peaks at k = 3, with 0.74. Here the silhouette and the elbow agree, which is reassuring. They do not always.
    claims:
      - { fact: silhouette, is: 0.74 }
      - { fact: silhouette, above: { fact: silhouette, with: { settings: { kmeans.k: 2 } } } }
      - { fact: silhouette, above: { fact: silhouette, with: { settings: { kmeans.k: 4 } } } }
      - { fact: silhouette, above: { fact: silhouette, with: { settings: { kmeans.k: 5 } } } }

  - title: The right k, the wrong shape
    scene: { new: true, screen: kmeans, data: moons, settings: { kmeans.k: 2, kmeans.seeding: kmeans++ } }
    narration: false
    text: Anyone can see two groups here, so we set k = 2.
    predict:
      prompt: What will k-means do with the two moons?
      right: Cut straight across both of them
      wrong:
        - { text: Give each moon its own cluster, why: The tip of each moon is nearer the middle of the other. }
        - { text: Put everything in one cluster, why: 'Asked for two, it will give two.' }
    becomes: { step: end }
    then: The border between two centres is always a straight line. So k-means suits round clumps, and no restart can make it follow a curve.
    claims:
      - { fact: clusters, is: 2 }
      - { fact: agreement, below: 0.5 }

  - title: Large beside small
    scene: { new: true, screen: kmeans, data: sizes, settings: { kmeans.k: 2, kmeans.seeding: kmeans++ } }
    controls: [steps]
    text: Both of these groups are round, but one is far larger. Remember that the border always lies halfway between the centres.
    task: Press **End**, to the right of Next, and see where the border falls.
    becomes: { step: end }
    then: The small group's cluster has taken a slice of the large one. That lowers the error, and the error is all that k-means cares about.
    claims:
      - { fact: agreement, below: 0.7 }

  - title: One stray point
    scene:
      new: true
      screen: kmeans
      title: Houses and a farm
      points: [[1, 2], [2, 4], [3, 3], [4, 5], [8, 4], [9, 6], [10, 5], [24, 12]]
      settings: { kmeans.k: 2, kmeans.seeding: farthest }
    narration: false
    text: Here are the seven houses again, and one farm a long way off. We still have only two centres.
    predict:
      prompt: Which answer has the lowest error?
      right: H alone, and all the rest together
      wrong:
        - { text: 'A to D together, and E to H together', why: 'H would be far from its centre, and that distance is squared.' }
        - { text: 'The two old clusters, with H left out', why: k-means must give every point a label. }
    becomes: { step: end }
    then: A single outlier has taken a centre for itself, and the two real groups are lost. Look at your data before you trust the clusters.
    claims:
      - { fact: size, of: H, is: 1 }
      - { fact: error, is: { fact: bestError, with: { settings: { kmeans.seeding: random } } }, within: 0.001 }
exercise: { kind: kmeans.elbow }
recap:
  - The best error falls with every added centre. Look for the elbow, not the lowest value.
  - The silhouette asks whether each point is nearer its own cluster than the next.
  - k-means struggles with shapes that are not round, with uneven sizes and with outliers.
