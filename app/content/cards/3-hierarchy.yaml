- id: hca-agnes-steps
  topics: [hca.agnes]
  type: flip
  prompt: How does AGNES start, what does it repeat, and how does it end?
  answer: Every point starts as a cluster of its own. It **joins the two closest clusters**, again and again, until one is left.
  reason: It works from the bottom up, which is what agglomerative means.
  show: { screen: hierarchy, points: &line [[1], [2], [5], [7], [13]], step: 1 }
  claims: [{ fact: clusters, with: { step: 0 }, is: 5 }, { fact: together, of: [A, B], is: 1 }, { fact: clusters, with: { step: 4 }, is: 1 }]

- id: hca-merges-left
  topics: [hca.agnes]
  type: number
  prompt: AGNES starts with 12 points. How many merges leave 3 clusters?
  answer: 9
  wrong:
    - { answer: 11, why: That many would leave a single cluster. }
    - { answer: 2, why: 'That is how many splits it would take, from the top.' }
  reason: Each merge leaves one cluster fewer, so it takes n − k = 12 − 3 = 9.
  show: { screen: hierarchy, step: 9 }
  claims: [{ fact: points, is: 12 }, { fact: merges, is: 9 }, { fact: clusters, is: 3 }]

- id: hca-next-merge
  topics: [hca.agnes]
  type: choice
  prompt: A and B have been joined. With single linkage, what is joined next?
  picture:
    screen: hierarchy
    distances: &table [[0, 3, 7, 11], [3, 0, 6, 9], [7, 6, 0, 4], [11, 9, 4, 0]]
    settings: &single { hierarchy.linkage: single }
    step: 1
  right: C and D
  wrong:
    - { text: AB and C, why: 'They are 6 apart, and another pair is closer. A new cluster has no claim to grow next.' }
    - { text: AB and D, why: 'They are 9 apart, the farthest of all.' }
    - { text: B and C, why: B is no longer alone. Only whole clusters are joined. }
  reason: Every merge takes the closest pair of **all** the clusters. C and D are 4 apart.
  show: { screen: hierarchy, distances: *table, settings: *single, step: 2, view: Distances between clusters }
  claims:
    - { fact: together, of: [C, D], is: 1 }
    - { fact: height, is: 4 }
    - { fact: linkage, of: [single, [A, B], [C]], is: 6 }
    - { fact: linkage, of: [single, [A, B], [D]], is: 9 }

- id: hca-no-undoing
  topics: [hca.agnes]
  type: choice
  prompt: AGNES joins two points early on. When can they be parted again, further up the tree?
  right: Never, come what may
  wrong:
    - { text: When one is nearer another mean, why: That is how k-means works. AGNES does not assign points again. }
    - { text: When their cluster grows too wide, why: It is DIANA that splits wide clusters. }
    - { text: When two merges are tied, why: 'A tie affects which merge comes next, not those already made.' }
  reason: AGNES is **greedy**. Each merge is final, so an early mistake stays in every level above it.
  show: { screen: hierarchy, points: *line, step: 3 }
  claims: [{ fact: together, of: [A, B], with: { step: 1 }, is: 1 }, { fact: together, of: [A, B], is: 1 }]

- id: hca-diana-which
  topics: [hca.diana]
  type: choice
  prompt: DIANA has made several clusters. Which does it split next?
  right: The one with the greatest diameter
  wrong:
    - { text: The one that has the most points, why: A crowded cluster may be very tight. }
    - { text: The one that it made most recently, why: Every cluster is considered at every step. }
    - { text: The one farthest from the rest, why: What counts is the distance within a cluster. }
  reason: It splits the **widest** cluster, measured between its two farthest members. Here a wide pair goes before a tight group of four.
  show:
    screen: hierarchy
    points: [[1], [2], [2.5], [4], [15], [21]]
    settings: &diana { hierarchy.direction: diana }
    step: 2
  claims: [{ fact: together, of: [E, F], is: 0 }, { fact: together, of: [A, B, C, D], is: 1 }]

- id: hca-diana-first
  topics: [hca.diana]
  type: choice
  prompt: DIANA is about to split these points. Which one starts the splinter group?
  picture: { screen: hierarchy, points: &spread [[0], [5], [9], [11], [16], [22]] }
  right: F
  wrong:
    - { text: A, why: 'On average A is 12.6 from the others, and one point is farther still.' }
    - { text: C, why: C is in the thick of things. The first to leave is the one that fits worst. }
    - { text: E, why: 'E does leave, but only to follow another.' }
  reason: The first to leave has the greatest **average** distance from the rest. For F that is 13.8.
  show:
    screen: hierarchy
    points: *spread
    settings: &dianaSlowly { hierarchy.direction: diana, stepSize: detail }
    step: [0, 2]
    view: Deciding the split
  claims:
    - { fact: leaves, of: F, is: 1 }
    - { fact: leaves, of: E, is: 2 }
    - { fact: linkage, of: [average, [F], [A, B, C, D, E]], is: 13.8 }
    - { fact: linkage, of: [average, [A], [B, C, D, E, F]], is: 12.6 }

- id: hca-diana-stops
  topics: [hca.diana]
  type: flip
  prompt: In DIANA, when does a point leave for the splinter group, and when does the split end?
  answer: It leaves if, on average, it is **nearer to the splinter group** than to the rest of its old cluster. The one that gains most goes first, and the split ends when none would gain.
  reason: Here E follows F. D stays, as it is 8 from those two and only 6.33 from the rest.
  show: { screen: hierarchy, points: *spread, settings: *dianaSlowly, step: [0, 4], view: Deciding the split }
  claims:
    - { fact: leaves, of: D, is: 0 }
    - { fact: linkage, of: [average, [D], [E, F]], is: 8 }
    - { fact: linkage, of: [average, [D], [A, B, C]], is: 6.33 }

- id: hca-diana-or-agnes
  topics: [hca.diana]
  type: choice
  prompt: Is the tree that DIANA builds just the tree of AGNES, made in the opposite order?
  right: No, their clusters can differ
  wrong:
    - { text: 'Yes, for any data and linkage', why: 'One starts from the closest pairs and the other from the whole, and neither looks back.' }
    - { text: 'Yes, unless there are ties', why: They can differ with no tie at all. }
    - { text: 'No, they can never be the same', why: On clearly separate groups they often agree. }
  reason: Both are greedy, from opposite ends. Here single linkage leaves F alone, while DIANA puts E with it.
  show:
    screen: compare
    points: *spread
    panes:
      - { algorithm: agnes, settings: { hierarchy.linkage: single, hierarchy.k: 2 } }
      - { algorithm: diana, settings: { hierarchy.k: 2 } }
    step: end
  claims: [{ fact: size, of: F, pane: A, is: 1 }, { fact: together, of: [E, F], pane: B, is: 1 }]

- id: hca-single-value
  topics: [hca.linkage]
  type: number
  prompt: One cluster holds 1 and 2, and another holds 5 and 7. How far apart are they by **single** linkage?
  answer: 3
  wrong:
    - { answer: 6, why: 'That is the farthest pair, which is complete linkage.' }
    - { answer: 4.5, why: That is average linkage. }
  reason: Single linkage takes the **nearest** pair, one from each cluster, and 5 − 2 = 3.
  show: { screen: hierarchy, points: *line, settings: *single, step: 3, view: Five linkages }
  claims: [{ fact: height, is: 3 }]

- id: hca-complete-value
  topics: [hca.linkage]
  type: number
  prompt: How far is the cluster AB from the cluster CD by **complete** linkage?
  picture: { screen: hierarchy, distances: *table }
  answer: 11
  wrong:
    - { answer: 6, why: 'That is the nearest pair, which is single linkage.' }
    - { answer: 8.25, why: That is average linkage. }
  reason: Complete linkage takes the **farthest** pair. Of 7, 11, 6 and 9, that is 11.
  show: { screen: hierarchy, distances: *table, step: 3, view: Five linkages }
  claims: [{ fact: height, is: 11 }]

- id: hca-average-is
  topics: [hca.linkage]
  type: choice
  prompt: What does **average** linkage measure between two clusters?
  right: The mean distance over all pairs across them
  wrong:
    - text: The distance between the means of the two
      why: That is centroid linkage. Here both pairs are 13 apart, but C is only 12 from the mean of A and B.
      mistake: Average linkage is the distance between the means
      picture: &averaged
        screen: hierarchy
        points: [[1, 1], [1, 11], [13, 6]]
        settings: { hierarchy.linkage: average }
        step: 2
    - text: The mean of their nearest and farthest pairs
      why: Every pair counts, not only the two extremes.
    - text: The mean distance over all pairs inside them
      why: Each pair has one point from each cluster.
  reason: It averages distances, while centroid linkage averages places. As every pair has a say, one outlier sways it less than it does complete linkage.
  show: { screen: hierarchy, points: [[1, 1], [1, 11], [13, 6]], settings: { hierarchy.linkage: average }, step: 2, view: Five linkages }
  claims: [{ fact: height, scene: *averaged, is: 13 }, { fact: linkage, of: [centroid, [A, B], [C]], is: 12 }]

- id: hca-ward
  topics: [hca.linkage]
  type: choice
  prompt: Which two clusters does **Ward's** linkage join?
  right: Those whose union adds the least error
  wrong:
    - { text: Those whose means are the closest, why: That is centroid linkage. Ward also weighs the sizes of the clusters. }
    - { text: Those whose union is the least wide, why: That is the aim of complete linkage. }
    - { text: Those that have the fewest points, why: 'Size matters to Ward, but so does distance.' }
  reason: It keeps down the same squared error as k-means does, and so it likes round clusters of similar size.
  show: { screen: hierarchy, data: blobs, settings: { hierarchy.linkage: ward }, step: end }
  claims: [{ fact: agreement, above: 0.9 }]

- id: hca-inversion
  topics: [hca.linkage]
  type: cloze
  prompt: The second merge in this tree is lower than the first. Of the five linkages, only ___ linkage can do that.
  picture:
    screen: hierarchy
    points: &triangle [[1, 1], [11, 1], [6, 10]]
    settings: &centroid { hierarchy.linkage: centroid, hierarchy.k: 1 }
    step: 2
    view: Dendrogram
  accept: [centroid, centroids]
  wrong: [{ text: average, why: An average of distances is never less than the least of them. }]
  reason: A and B join at 10. Their mean is a new place, only 9 from C, and nearer to it than either of them was. This is an **inversion**.
  show: { screen: hierarchy, points: *triangle, settings: *centroid, step: 2 }
  claims: [{ fact: height, with: { step: 1 }, is: 10 }, { fact: height, is: 9 }, { fact: inversions, is: 1 }]

- id: hca-needs-coordinates
  topics: [hca.linkage]
  type: choice
  prompt: Which linkage is built on means, and so makes sense only with Euclidean distance?
  right: Centroid
  wrong:
    - { text: Average, why: 'It averages distances, not places, so any distance will do.', mistake: Average linkage is the distance between the means, picture: *averaged }
    - { text: Complete, why: It only picks the largest of the distances that it is given. }
    - { text: Single, why: It only picks the smallest of the distances that it is given. }
  reason: Centroid linkage measures between the means of the clusters, as does Ward's. The other three need only a table of distances.
  show: { screen: hierarchy, distances: *table, settings: { hierarchy.linkage: average }, step: 3, view: Five linkages }
  claims: [{ fact: height, is: 8.25 }]

- id: hca-side-by-side
  topics: [hca.dendrogram]
  type: choice
  prompt: B and C are side by side along the bottom of this dendrogram. What does that say about them?
  picture:
    screen: hierarchy
    points: &crossed [[3], [1], [12], [9]]
    settings: &two { hierarchy.k: 2 }
    step: 3
    view: Dendrogram
  right: Nothing about how alike they are
  wrong:
    - text: That they are similar to each other
      why: Here are the points themselves. B and C are the farthest pair of all.
      mistake: Leaves side by side are similar
      picture: &apart { screen: hierarchy, points: *crossed, settings: *two, step: 2 }
    - text: That they are closer than A and D
      why: Here are the points themselves. A and D are 6 apart, and B and C are 11.
      mistake: Leaves side by side are similar
      picture: *apart
    - text: That they will be the next to be joined
      why: They meet only at the very top.
  reason: Any branch can be swung round without changing the tree. Only the **height** at which two leaves meet says how alike they are.
  show: { screen: hierarchy, points: *crossed, settings: *two, step: 3 }
  claims:
    - { fact: sideBySide, of: [B, C], is: 1 }
    - { fact: distance, of: [B, C], is: 11 }
    - { fact: distance, of: [A, D], is: 6 }

- id: hca-read-cut
  topics: [hca.dendrogram]
  type: number
  prompt: This tree has merges at heights 1, 2, 6 and 12. How many clusters does a cut at height 4 leave?
  picture: &tree { screen: hierarchy, points: *line, step: 4, view: Dendrogram }
  answer: 3
  wrong: [{ answer: 2, why: E has not joined anything yet. A point that is alone is a cluster too. }]
  reason: The cut crosses 3 upright lines, which lead down to AB, CD and E.
  show: { screen: hierarchy, points: *line, settings: { hierarchy.cutBy: height, hierarchy.height: 4 }, step: end }
  claims:
    - { fact: clusters, is: 3 }
    - { fact: height, of: [A, B], is: 1 }
    - { fact: height, of: [C, D], is: 2 }
    - { fact: height, of: [A, C], is: 6 }
    - { fact: height, of: [A, E], is: 12 }

- id: hca-read-height
  topics: [hca.dendrogram]
  type: number
  prompt: At what height do B and C first belong to the same cluster?
  picture: *tree
  answer: 6
  wrong:
    - { answer: 2, why: That is where C meets D. Follow both branches up until they meet each other. }
    - { answer: 12, why: They are together well before the top. }
  reason: Follow both leaves up until they meet. The height, 6, is the distance between their **clusters**. B and C themselves are only 3 apart.
  show: { screen: hierarchy, points: *line, step: 3 }
  claims: [{ fact: height, of: [B, C], is: 6 }, { fact: distance, of: [B, C], is: 3 }]

- id: hca-where-to-cut
  topics: [hca.dendrogram]
  type: flip
  prompt: Where is a good place to cut a dendrogram, and why?
  answer: Across a **tall gap** between one merge and the next.
  reason: Below the gap, near things were joined. To go on, the algorithm had to join clusters that are far apart.
  show: { screen: hierarchy, data: blobs, settings: { hierarchy.linkage: ward }, step: end }
  claims: [{ fact: agreement, above: 0.9 }]

- id: hca-spanning-tree
  topics: [hca.mst]
  type: cloze
  prompt: The links that single linkage makes, taken together, are the minimum ___ tree of the points.
  accept: [spanning]
  reason: Always taking the shortest link between two separate pieces is Kruskal's algorithm for that tree.
  show: { screen: hierarchy, settings: *single, step: 11 }
  claims: [{ fact: clusters, is: 1 }, { fact: edge, of: [A, B], is: 1 }]

- id: hca-tree-length
  topics: [hca.mst]
  type: number
  prompt: Single linkage joins four objects at heights 3, 4 and 6. What is the total length of their minimum spanning tree?
  answer: 13
  wrong: [{ answer: 6, why: That is only its longest edge. }]
  reason: Each merge is one edge of the tree, and its height is that edge's length. So the total is 3 + 4 + 6 = 13.
  show: { screen: hierarchy, distances: *table, settings: *single, step: 3 }
  claims:
    - { fact: height, of: [A, B], is: 3 }
    - { fact: height, of: [C, D], is: 4 }
    - { fact: height, of: [B, C], is: 6 }
    - { fact: arithmetic, of: 3+4+6, is: 13 }

- id: hca-cut-edges
  topics: [hca.mst]
  type: choice
  prompt: You have the minimum spanning tree. How do you get the three clusters of single linkage from it?
  right: Remove its two longest edges
  wrong:
    - { text: Remove its three longest edges, why: 'Each edge that goes makes one more piece, so that would leave four.' }
    - { text: Remove its two shortest edges, why: The shortest edges join the points that are most alike. }
    - { text: Keep its three shortest edges, why: That leaves nearly every point alone. }
  reason: The longest edges are the last merges. Taking two away leaves three pieces.
  show: { screen: hierarchy, settings: *single, step: end }
  claims: [{ fact: clusters, is: 3 }, { fact: merges, is: 9 }, { fact: points, is: 12 }]

- id: hca-no-restarts
  topics: [hca.mst]
  type: flip
  prompt: k-means is often run many times over. Why would that be pointless for single linkage?
  answer: It has **no random start**. The same distances always give the same tree.
  reason: The distances alone settle the heights of the spanning tree's edges, so there is no bad luck to recover from.
  show: { screen: hierarchy, points: *line, settings: *single, step: 4 }
  claims:
    - { fact: height, of: [B, C], is: 3 }
    - { fact: height, of: [B, C], with: { points: [[7], [13], [1], [5], [2]], names: [D, E, A, C, B] }, is: 3 }

- id: hca-which-chains
  topics: [hca.chaining]
  type: choice
  prompt: A thin line of points runs between two groups. Which linkage is likeliest to join the groups too early?
  picture: { screen: hierarchy, data: bridge }
  right: Single
  wrong:
    - { text: Complete, why: 'It looks at the farthest pair, which the bridge does not bring any closer.' }
    - { text: Average, why: Most pairs are still far apart. }
    - { text: Ward, why: Joining two large groups would add a great deal of error. }
  reason: Single linkage needs only **one close pair**, and the bridge offers one at every step.
  show:
    screen: compare
    data: bridge
    panes:
      - { algorithm: agnes, settings: { hierarchy.linkage: single, hierarchy.k: 2 } }
      - { algorithm: agnes, settings: { hierarchy.linkage: complete, hierarchy.k: 2 } }
    step: end
  claims: [{ fact: smallest, pane: A, below: 10 }, { fact: smallest, pane: B, above: 50 }]

- id: hca-chaining-name
  topics: [hca.chaining]
  type: cloze
  prompt: Single linkage can grow a long, straggling cluster, one near neighbour at a time. This is called ___.
  accept: [chaining, the chaining effect, chaining effect, chain effect]
  reason: Each link is short, but the two ends of the chain may have nothing in common.
  show: &chain
    screen: hierarchy
    points: &steps [[0], [2], [3], [5], [6], [8], [9], [11]]
    settings: *single
    step: 7
  claims: [{ fact: height, below: { fact: distance, of: [A, H] } }]

- id: hca-chain-height
  topics: [hca.chaining]
  type: number
  prompt: A and H are 11 apart. At what height does single linkage put them in one cluster?
  picture: { screen: hierarchy, points: *steps }
  answer: 2
  wrong: [{ answer: 11, why: That is complete linkage. Single linkage can get there by stepping stones. }]
  reason: Only the **longest step** on the way from A to H counts, and no step is longer than 2.
  show: *chain
  claims: [{ fact: distance, of: [A, H], is: 11 }, { fact: height, of: [A, H], is: 2 }]

- id: hca-chaining-helps
  topics: [hca.chaining]
  type: flip
  prompt: When is chaining just what you want?
  answer: When the true groups are **long or curved**, with clear gaps between them, such as rings.
  reason: Single linkage follows each shape round, while complete linkage wants compact clusters and cuts across them.
  show:
    screen: compare
    data: rings
    panes:
      - { algorithm: agnes, settings: { hierarchy.linkage: single, hierarchy.k: 2 } }
      - { algorithm: agnes, settings: { hierarchy.linkage: complete, hierarchy.k: 2 } }
    step: end
  claims: [{ fact: agreement, pane: A, above: 0.95 }, { fact: agreement, pane: B, below: 0.4 }]

- id: hca-best-cost
  topics: [hca.cost]
  type: choice
  prompt: Given any table of distances between n objects, how fast can single linkage be done?
  right: In about n² steps
  wrong:
    - text: In about n² log n steps
      why: That is the cost with a priority queue. The lowest line here, the spanning tree, does better.
      mistake: Single linkage cannot beat n² log n
      picture: &costs { screen: hierarchy, data: blobs, settings: *single, step: end, view: Cost }
    - text: In about n³ steps
      why: That is the cost of looking through every pair again at each merge.
      picture: *costs
    - text: In about n log n steps
      why: That can be done for points in a plane, but it is too few even to read a table.
  reason: Prim's algorithm finds the **spanning tree** by looking at each pair just once, and the spanning tree gives every merge.
  show: *costs
  claims: [{ fact: bySpanningTree, below: { fact: byQueue } }, { fact: byQueue, below: { fact: byRescanning } }]

- id: hca-pairs
  topics: [hca.cost]
  type: number
  prompt: How many different pairs are there among 12 points?
  answer: 66
  wrong:
    - { answer: 132, why: That counts each pair twice. }
    - { answer: 144, why: 'That counts each pair twice, and each point with itself.' }
  reason: Each point pairs with 11 others, and that counts every pair twice. So there are 12 × 11 / 2 = 66.
  show: { screen: hierarchy, settings: *single, step: end, view: Cost }
  claims: [{ fact: points, is: 12 }, { fact: bySpanningTree, is: 66 }, { fact: arithmetic, of: 12-1, is: 11 }]
  given: [2]

- id: hca-rescanning
  topics: [hca.cost]
  type: choice
  prompt: A simple AGNES looks through every pair again before each merge. With twice the points, about how much longer does it take?
  right: Eight times as long
  wrong:
    - { text: Four times as long, why: 'That is for one look through the pairs, but there are also twice as many merges.' }
    - { text: Twice as long, why: 'There are twice as many merges, and each of them costs more too.' }
    - { text: Ten times as long, why: Doubling multiplies a power of n by a power of two. }
  reason: About n merges, each looking at about n² pairs, cost **n³**. Keeping the distances in a priority queue brings that down to n² log n.
  show: *costs
  claims:
    - { fact: byRescanning, is: 562475 }
    - { fact: byRescanning, with: { settings: { data.count: 300 } }, is: 4499950 }

- id: hca-not-linear
  topics: [hca.cost]
  type: flip
  prompt: Why can no algorithm build the tree for an arbitrary table of distances in time proportional to n?
  answer: The table has about n² entries, and **any one** that goes unread could be the smallest.
  reason: Only extra knowledge, such as coordinates in a plane, lets an algorithm rule pairs out unseen.
  show: { screen: hierarchy, distances: *table, settings: *single, step: 1, view: Cost }
  claims:
    - { fact: together, of: [A, D], is: 0 }
    - { fact: together, of: [A, D], with: { distances: [[0, 3, 7, 1], [3, 0, 6, 9], [7, 6, 0, 4], [1, 9, 4, 0]] }, is: 1 }
