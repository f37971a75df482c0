id: clusters
title: What is a cluster?
summary: Find groups that nobody has named, with only a ruler to help.
minutes: 6
topics: [basics.problem, basics.families]
cover: 2
pages:
  - title: Nine pupils
    scene:
      screen: kmeans
      title: Pupils
      columns: [Sport (hours a week), Reading (hours a week)]
      points: [[1, 7], [2, 9], [2, 6], [9, 7], [10, 8], [11, 6], [5, 2], [7, 1], [3, 0.5]]
    text: |
      We asked nine pupils how long they spend on sport and on reading each week. Each pupil becomes a **point** on the chart. A, for one, does 1 hour of sport and 7 of reading.
      Nobody has told us what kinds of pupil there are. Even so, you can probably see some groups.
      A group of similar things is a **cluster**, and finding such groups is called **clustering**.
    claims:
      - { fact: points, is: 9 }

  - title: Near means similar
    narration: false
    text: |
      A computer cannot glance at a chart. It follows an **algorithm**: a list of steps so exact that no judgement is needed.
      Let us ask one for three clusters. First, make your own guess.
    predict:
      prompt: Who will share a cluster with G?
      right: H and I
      wrong:
        - { text: A and C, why: They read far more than G does. Look for the points nearest to G. }
        - { text: D and F, why: They do far more of both. Look for the points nearest to G. }
    becomes: { screen: hierarchy, settings: { hierarchy.k: 3 }, step: end }
    then: Readers, all-rounders, and those who read little. Those names are ours. The algorithm only saw that some points lie close together.
    claims:
      - { fact: together, of: [G, H, I], is: 1 }
      - { fact: size, of: G, is: 3 }

  - title: How near is near?
    scene: { step: 0 }
    view: Distances between clusters
    narration: false
    text: |
      The **distance** between two points is one number that says how unlike they are. Usually it is the straight line between them, called **Euclidean** distance.
      Pythagoras gives it: square the gap across, square the gap up, add the two, and take the square root.
    predict:
      prompt: C is at (2, 6) and G is at (5, 2). How far apart are they?
      answer: 5
      wrong:
        - { answer: 7, why: That adds the two gaps. Square them first. }
        - { answer: 25, why: Nearly. Now take the square root. }
    then: The gaps are 3 and 4, so it is √(9 + 16) = 5. From G to C it is just the same. Distance is **symmetric**, so the two halves of the table mirror each other.
    claims:
      - { fact: distance, of: [C, G], is: 5 }
      - { fact: distance, of: [G, C], is: 5 }
    given: [3, 4, 7, 9, 16, 25]

  - title: Move a pupil
    scene: { step: end }
    controls: [points]
    narration: false
    text: Distances are all that the algorithm has. Change them, and the clusters change.
    task: G has discovered novels. Drag G up, right in among A, B and C.
    until: groups
    becomes: { points: [[1, 7], [2, 9], [2, 6], [9, 7], [10, 8], [11, 6], [3, 7.5], [7, 1], [3, 0.5]] }
    then: G has joined the readers. You did not have to say so. Being near them was enough.
    claims:
      - { fact: together, of: [A, B, C, G], is: 1 }

  - title: No chart needed
    scene:
      new: true
      screen: hierarchy
      title: Words
      names: [cat, cap, cup, dog, dug, pig]
      distances:
        - [0, 1, 2, 3, 3, 3]
        - [1, 0, 1, 3, 3, 3]
        - [2, 1, 0, 3, 2, 3]
        - [3, 3, 3, 0, 1, 2]
        - [3, 3, 2, 1, 0, 2]
        - [3, 3, 3, 2, 2, 0]
      settings: { hierarchy.k: 2 }
    narration: false
    text: |
      Anything can be clustered once you have a distance for it. For these words, count the places where the letters differ: "cat" to "cap" is 1, and "cat" to "dog" is 3.
      The map is only a sketch of those distances.
    predict:
      prompt: We ask for two clusters. Where does "cat" go?
      right: With "cap" and "cup"
      wrong:
        - { text: With "dog" and "pig", why: 'All three are animals, but our distance knows only about spelling.' }
        - { text: In a cluster of its own, why: It is just one letter away from "cap". }
    becomes: { step: end }
    then: The distance decides what "similar" means. Choosing it is your job, and it matters as much as the algorithm.
    claims:
      - { fact: together, of: [cat, cap, cup], is: 1 }
      - { fact: together, of: [cat, dog], is: 0 }

  - title: Groups inside groups
    scene:
      new: true
      screen: hierarchy
      title: Pupils
      columns: [Sport (hours a week), Reading (hours a week)]
      points: [[1, 7], [2, 9], [2, 6], [9, 7], [10, 8], [11, 6], [5, 2], [7, 1], [3, 0.5]]
      settings: { hierarchy.k: 3 }
      step: end
    view: Dendrogram
    controls: [hierarchy.k]
    narration: false
    text: |
      One flat grouping, with each point in just one cluster, is a **partition**. Some algorithms give you only that.
      Others give a **hierarchy**: small clusters nested in larger ones, like a family tree. It holds a partition for every number of clusters.
    task: Lower **Clusters** to 2, and watch which two unite.
    until: groups
    becomes: { settings: { hierarchy.k: 2 } }
    then: Two whole clusters joined, and no point changed sides. So the tree also tells you which clusters are most alike, which a partition cannot.
    claims:
      - { fact: clusters, is: 2 }
      - { fact: largest, is: 6 }
exercise: { kind: basics.distance }
recap:
  - Clustering finds groups in data that comes with no answers.
  - It needs only a distance, which is the same in both directions. Near means similar.
  - A partition is one flat grouping. A hierarchy nests groups inside groups.
