id: shortcuts
title: Two more ways to a tree
summary: Lay the least cable to build a tree quickly, or start at the top and split.
minutes: 10
topics: [hca.mst, hca.cost, hca.diana]
cover: 1
pages:
  - title: The least cable
    scene:
      screen: hierarchy
      title: Six towns
      points: [[1, 1], [2, 1], [2, 3], [7, 2], [8, 3], [7, 6]]
      settings: { hierarchy.linkage: single, hierarchy.k: 2 }
    controls: [steps]
    text: |
      Six towns must be connected with as little cable as possible. A good plan is to keep laying the shortest link that joins two separate networks.
      But that is just what single linkage does.
    task: Press **Next** until all the towns are connected.
    becomes: { step: 5 }
    then: These 5 links are the **minimum spanning tree**, and their lengths are the heights in the dendrogram. Nothing was left to chance, so there is no need for restarts.
    claims:
      - { fact: merges, is: 5 }
      - { fact: edge, of: [E, F], is: 1 }
      - { fact: height, of: [E, F], is: { fact: distance, of: [E, F] } }

  - title: Why it is slow
    view: Distances between clusters
    scene: { step: 0 }
    narration: false
    text: Before any merge, AGNES needs the distance between every pair of points.
    predict:
      prompt: How many pairs are there among 6 points?
      answer: 15
      wrong:
        - { answer: 30, why: That counts A with B and also B with A. }
        - { answer: 36, why: 'A point needs no distance to itself, and each pair counts once.' }
    then: Each of the 6 has 5 partners, and each pair counts once, so 6 × 5 / 2 = 15. That grows like n². If the distances could be anything, any pair that you skip might be the closest. So no method can get by with work that grows only like n.
    claims:
      - { fact: bySpanningTree, is: 15 }
    given: [30, 36, 5]

  - title: Three ways to do it
    scene: { new: true, screen: hierarchy, data: blobs, settings: { hierarchy.linkage: single } }
    view: Cost
    narration: false
    text: |
      Searching all the pairs again for every merge costs about n³ steps.
      A **priority queue** is a list that keeps its smallest item ready. With one, the cost is n² log n, where log n grows very slowly.
    predict:
      prompt: Can single linkage be done faster still?
      right: Yes, in about n² steps
      wrong:
        - text: No, n² log n is the limit
          why: It is for a queue of all the pairs. The spanning tree needs no such queue.
          mistake: Single linkage cannot beat n² log n
        - { text: 'Yes, in about n steps', why: 'With arbitrary distances, every pair must be looked at.' }
    becomes: { step: end }
    then: Grow the spanning tree from one town, always adding the nearest town outside it. Each pair is seen just once. For 150 points that is 11,175 steps, against 562,475. On a flat map, geometry can make it faster again.
    claims:
      - { fact: points, is: 150 }
      - { fact: bySpanningTree, is: 11175 }
      - { fact: byRescanning, is: 562475 }

  - title: From the top down
    scene:
      new: true
      screen: hierarchy
      title: Six towns
      points: [[1, 1], [2, 1], [2, 3], [7, 2], [8, 3], [7, 6]]
      settings: { hierarchy.direction: diana, hierarchy.k: 2, stepSize: detail }
    view: Deciding the split
    text: |
      **DIANA** works the other way round. All the points start in one cluster, which then splits like a quarrelling club.
      The first to walk out is the point with the largest mean distance to the others.
    predict:
      prompt: Who walks out first?
      right: F
      wrong:
        - { text: A, why: 'A is at the edge, but B and C are close by. Its mean distance is 4.88.' }
        - { text: D, why: 'D has E beside it, and is not very far from anyone.' }
    becomes: { step: [0, 2] }
    then: F is 5.57 from the others on average. It starts the **splinter group**.
    claims:
      - { fact: leaves, of: F, is: 1 }
      - { fact: linkage, of: [average, [F], [A, B, C, D, E]], is: 5.57 }
      - { fact: linkage, of: [average, [A], [B, C, D, E, F]], is: 4.88 }

  - title: Who follows?
    view: Deciding the split
    controls: [steps]
    text: 'Now everyone who is left asks: am I nearer, on average, to the splinter group than to those who stay? Whoever gains most goes across. Then they all ask again.'
    task: Press **Next** until the cluster has split in two.
    becomes: { step: 1 }
    then: E followed, and then D. Nobody else would gain, so the split was made.
    claims:
      - { fact: leaves, of: E, is: 2 }
      - { fact: leaves, of: D, is: 3 }
      - { fact: size, of: F, is: 3 }

  - title: The widest goes next
    scene: { settings: { stepSize: phase } }
    view: Dendrogram
    text: A cluster's **diameter** is the distance between its two farthest points. DIANA always splits the cluster with the largest diameter, and that is the height of the split.
    predict:
      prompt: Which cluster splits next?
      right: D, E and F
      wrong:
        - { text: 'A, B and C', why: 'Its farthest points, A and C, are only 2.24 apart.' }
    becomes: { step: 2 }
    then: D and F are 4 apart, so theirs is the wider cluster. The splitting goes on until every point is alone.
    claims:
      - { fact: height, is: 4 }
      - { fact: distance, of: [D, F], is: 4 }
      - { fact: distance, of: [A, C], is: 2.24 }
      - { fact: together, of: [A, B, C], is: 1 }

  - title: The same tree?
    scene:
      new: true
      screen: compare
      data: rings
      panes:
        - { algorithm: agnes, settings: { hierarchy.linkage: single } }
        - { algorithm: diana }
      step: 0
    narration: false
    text: One side merges upwards by single linkage, and the other splits downwards. Both trees will be cut into two clusters.
    predict:
      prompt: Will they agree?
      right: No, only AGNES will find the rings
      wrong:
        - { text: 'Yes, it is one tree built from either end', why: 'They ask different questions, and neither ever takes a step back.' }
        - { text: 'No, only DIANA will find the rings', why: Opposite sides of the outer ring are very far apart on average. }
    becomes: { step: end }
    then: AGNES begins with close pairs, and so follows each ring round. DIANA begins with the whole picture, and cuts across.
    claims:
      - { fact: agreement, pane: A, is: 1 }
      - { fact: agreement, pane: B, below: 0.3 }
exercise: { kind: hca.splinter }
recap:
  - Single linkage is the minimum spanning tree, and needs no randomness.
  - Searching every time costs n³, a priority queue n² log n, and a spanning tree n².
  - DIANA splits the widest cluster by letting a splinter group leave. Its tree can differ from AGNES's.
