id: which-method
title: Which method should I trust?
summary: What DBSCAN can do, what it cannot, and why a good score can mislead you.
minutes: 8
topics: [dbscan.contrast, basics.validation]
cover: 1
pages:
  - title: Any shape
    scene: { screen: dbscan, data: rings, settings: { dbscan.eps: 0.4 }, step: end }
    controls: [dbscan.eps]
    text: |
      Both rings have the same middle, so k-means cannot tell them apart. DBSCAN has no centres, and needs no k. It just follows the crowd.
      It does need a good eps. This one is too small, and breaks the rings into scraps.
    task: Raise eps until each ring is one cluster.
    until: groups
    becomes: { settings: { dbscan.eps: 1 } }
    then: It found the number of clusters by itself. Now type 2 in the box, and the circles reach across the gap and make everything one.
    claims:
      - { fact: agreement, is: 1 }
      - { fact: clusters, above: 10, with: { settings: { dbscan.eps: 0.4 } } }
      - { fact: clusters, is: 1, with: { settings: { dbscan.eps: 2 } } }

  - title: A guide to eps
    scene: { new: true, screen: dbscan, data: outliers, settings: { dbscan.eps: 0.2, dbscan.minPts: 4 }, step: end }
    view: k-distance plot
    controls: [dbscan.eps]
    text: |
      For each point, ask how large eps must be to make it core. Sort the answers, and you have the **k-distance plot**.
      Points in a crowd make the low, flat part. Loners make the steep part. A good eps lies where the curve turns upwards.
    task: Set eps just past the bend, at about 0.7.
    until: groups
    becomes: { settings: { dbscan.eps: 0.7 } }
    then: Two clusters, and 8 strays left out as noise. k-means would have had to put every one of those in a cluster.
    claims:
      - { fact: clusters, is: 2 }
      - { fact: noise, is: 8 }

  - title: One eps for all
    scene: { new: true, screen: dbscan, data: densities, settings: { dbscan.eps: 0.4, dbscan.minPts: 4 }, step: end }
    narration: false
    text: Here are two tight groups and a loose one. This eps suits the tight groups, but it leaves most of the loose one as noise.
    predict:
      prompt: We raise eps until the loose group is whole. What else happens?
      right: The two tight groups become one
      wrong:
        - { text: 'Nothing, and all three are found', why: The gap between the tight groups is smaller than the gaps inside the loose one. }
        - { text: The tight groups turn into noise, why: A larger circle can only add neighbours. }
    becomes: { settings: { dbscan.eps: 1.2 } }
    then: One eps means one idea of "crowded" for the whole chart. Where densities differ a lot, DBSCAN struggles.
    claims:
      - { fact: clusters, is: 2 }
      - { fact: noise, is: 0 }
      - { fact: noise, above: 40, with: { settings: { dbscan.eps: 0.4 } } }
      - { fact: largest, above: 90 }

  - title: Let the score decide?
    scene:
      new: true
      screen: compare
      data: moons
      panes: [{ algorithm: kmeans }, { algorithm: dbscan }]
      step: 0
    narration: false
    text: On two moons, k-means cuts straight across, while DBSCAN follows each moon round. Suppose that we could not see this, and asked the silhouette to judge.
    predict:
      prompt: Which will get the higher silhouette?
      right: k-means, with the wrong answer
      wrong:
        - { text: 'DBSCAN, with the right answer', why: The silhouette does not know what is right. It rewards compact clusters. }
        - { text: They will score the same, why: 'The clusters differ, and so do the distances within them.' }
    becomes: { step: end }
    then: k-means scores 0.48 and DBSCAN only 0.33. The two ends of a moon are far apart, and the silhouette holds that against it. A score has its own idea of a good cluster. It is not the truth.
    claims:
      - { fact: silhouette, pane: A, is: 0.48 }
      - { fact: silhouette, pane: B, is: 0.33 }
      - { fact: agreement, pane: B, is: 1 }

  - title: When you know the answer
    scene: { new: true, screen: dbscan, data: moons, settings: { dbscan.eps: 0.4 }, step: end }
    view: Known classes
    controls: [dbscan.eps]
    text: |
      We made these moons, so we know each point's true group, or **class**. The table counts how the classes fall into the clusters.
      The **adjusted Rand index** sums that up: 1 is a perfect match, and 0 is no better than chance.
    task: Raise eps until the index reaches 1.
    until: groups
    becomes: { settings: { dbscan.eps: 0.8 } }
    then: With real data you seldom have the classes. Then look at the picture, try a second method, and ask whether the groups make sense.
    claims:
      - { fact: agreement, is: 1 }
    given: [0]
exercise: { kind: dbscan.eps }
recap:
  - DBSCAN needs no k and no centres. It finds any shape, and leaves noise out.
  - The bend in the k-distance plot suggests an eps, but no one eps suits very different densities.
  - A score is not the truth. The silhouette prefers compact clusters, even wrong ones.
