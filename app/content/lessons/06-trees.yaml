id: trees
title: Growing a tree
summary: Join the closest pair, again and again. Then learn to read the tree and cut it.
minutes: 8
topics: [hca.agnes, hca.dendrogram]
cover: 7
pages:
  - title: Everyone starts alone
    scene:
      screen: hierarchy
      title: Six points
      points: [[1, 1], [2, 1], [2, 3], [7, 2], [8, 3], [7, 6]]
      settings: { hierarchy.linkage: single, hierarchy.k: 2 }
    text: |
      What if you do not know how many clusters to ask for? Then build a hierarchy, and decide afterwards.
      **AGNES** builds one from the bottom up. Every point starts as a cluster of its own. Then the two closest clusters **merge** into one.
    predict:
      prompt: Which two merge first?
      right: A and B
      wrong:
        - { text: D and E, why: 'They are 1.41 apart, along a diagonal. One pair is closer.' }
        - { text: B and C, why: They are 2 apart. One pair is closer. }
    becomes: { step: 1 }
    then: A and B are just 1 apart. From now on they count as one cluster, and they will never be parted.
    claims:
      - { fact: together, of: [A, B], is: 1 }
      - { fact: height, is: 1 }
      - { fact: distance, of: [D, E], is: 1.41 }
      - { fact: distance, of: [B, C], is: 2 }

  - title: The next closest
    view: Distances between clusters
    text: How far is a point from a whole cluster? For now, measure to the cluster's nearest member. The next lesson tries other rules.
    predict:
      prompt: What merges next?
      right: D with E
      wrong:
        - { text: C with A and B, why: 'C is 2 from B. A cluster does not have to keep growing: the closest pair anywhere goes next.' }
        - { text: E with F, why: They are 3.16 apart. }
    becomes: { step: 2 }
    then: At 1.41, D and E were the closest pair left. The table keeps the distances between clusters, and it loses a row at every merge.
    claims:
      - { fact: together, of: [D, E], is: 1 }
      - { fact: height, is: 1.41 }
      - { fact: distance, of: [B, C], is: 2 }
      - { fact: distance, of: [E, F], is: 3.16 }

  - title: A record of every merge
    view: Dendrogram
    controls: [steps]
    text: |
      The tree is a **dendrogram**. Each point is a **leaf** at the bottom, and each merge is a bar that joins two branches.
      The **height** of a bar is how far apart the two clusters were when they merged.
    task: Press **Next** until all six points are in one cluster.
    becomes: { step: 5 }
    then: Low bars join things that are much alike. The top bar, at 5.1, joins two groups that have little in common.
    claims:
      - { fact: clusters, is: 1 }
      - { fact: height, is: 5.1 }

  - title: Counting merges
    scene: { step: 0 }
    view: Dendrogram
    text: Let us go back to the start, with six clusters of one point each.
    predict:
      prompt: How many merges does it take to leave 2 clusters?
      answer: 4
      wrong:
        - { answer: 5, why: That many would leave a single cluster. }
        - { answer: 3, why: Each merge lowers the count by just one. }
    becomes: { step: 4 }
    then: Each merge turns two clusters into one, so 6 − 4 = 2. From n points, n − k merges leave k clusters.
    claims:
      - { fact: merges, is: 4 }
      - { fact: clusters, is: 2 }
      - { fact: clusters, is: 1, with: { step: 5 } }
    given: [3, 5]

  - title: Neighbours on the page
    scene: { step: end, settings: { hierarchy.k: 1 } }
    view: Dendrogram
    narration: false
    text: To compare two points, follow their branches up until they meet, and read off the height.
    predict:
      prompt: By the dendrogram, which pair is most alike?
      right: D and F
      wrong:
        - text: C and D
          why: Their branches meet only at the very top.
          mistake: Leaves that are side by side in a dendrogram are similar
        - { text: A and F, why: Their branches meet only at the very top. }
    then: D and F meet at 3.16. C and D stand side by side, yet meet only at 5.1. A tree can swivel at any bar, like a hanging mobile, so the order of its leaves tells you little.
    claims:
      - { fact: height, of: [D, F], is: 3.16 }
      - { fact: sideBySide, of: [D, F], is: 0 }
      - { fact: sideBySide, of: [C, D], is: 1 }
      - { fact: height, of: [C, D], is: 5.1 }
      - { fact: height, of: [A, F], is: 5.1 }

  - title: Cut the tree
    view: Dendrogram
    controls: [hierarchy.k]
    text: To get a partition, draw a level line across the tree. This **cut** undoes every merge above it. Each branch that it crosses becomes a cluster.
    task: Drag the line down the dendrogram, or raise **Clusters**, until there are 3.
    until: groups
    becomes: { settings: { hierarchy.k: 3 } }
    then: F is now on its own. Nothing had to be run again, because the one tree holds every answer.
    claims:
      - { fact: clusters, is: 3 }
      - { fact: size, of: F, is: 1 }

  - title: Where to cut
    scene: { new: true, screen: hierarchy, data: blobs, settings: { hierarchy.linkage: average, hierarchy.k: 8 }, step: end }
    view: Dendrogram
    controls: [hierarchy.k]
    text: A long stretch with no merges means that the clusters below it are tight, and far from each other. That is a good place to cut.
    task: Move the cut into the tallest gap between bars.
    until: groups
    becomes: { settings: { hierarchy.k: 3 } }
    then: Three clusters, just as your eye would choose. The tree showed you the number, and you did not have to guess it beforehand.
    claims:
      - { fact: agreement, above: 0.95 }
exercise: { kind: hca.cut }
recap:
  - AGNES starts with every point alone, and keeps merging the two closest clusters.
  - From n points, n − k merges leave k clusters.
  - In a dendrogram, only the height at which two leaves meet says how alike they are.
  - Cut the tree in a tall gap to choose the number of clusters.
