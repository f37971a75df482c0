# Assignments store a challenge by its key, so its scene and its limits never change: a new version needs a new key.
# app/learn/challenges/goals.cpp has the goal for each key. `solution` replaces parts of the scene.
# A `prompt` is also printed, so what only suits the screen goes in the `note`.
- key: trap
  title: Trap k-means
  summary: Start the centres so that k-means stops at a bad answer.
  topics: [kmeans.stuck]
  prompt: >-
    These points form three plain groups. Place the **starting centres** so that k-means stops with an error of at least
    **twice the best**, and with no cluster empty.
  note: Drag the numbered diamonds.
  hints:
    - k-means only ever moves downhill. A centre will not cross a wide gap to reach a better place.
    - What if one centre had to look after two groups?
    - Put two centres inside the group on the right, and the third between the other two groups.
  reason: >-
    Two centres share one group, and the third sits between the other two. Every point is with its nearest centre and
    every centre is at its mean, so nothing moves: a **local optimum**. That is why k-means is run from several starts.
  limits: { times: 2 }
  scene:
    screen: kmeans
    title: Challenge
    points: [[1, 7], [2, 8], [2, 6], [3, 7], [1, 2], [2, 3], [2, 1], [3, 2], [9, 5], [10, 6], [10, 3], [11, 4]]
    settings: { kmeans.k: 3, kmeans.seeding: hand, kmeans.centres: [4, 8, 4, 1, 8, 4] }
    step: 1
    view: Main, Clusters
    controls: [kmeans.centres]
  solution:
    settings: { kmeans.centres: [2, 4.5, 9.5, 5.5, 10.5, 3.5] }

- key: empty
  title: Empty a cluster
  summary: Make a centre win some points, and then lose them all.
  topics: [kmeans.loop]
  prompt: >-
    Place the **starting centres** so that each one wins at least one point in the first round, and yet one of them
    **loses all its points** in a later round.
  note: Drag the numbered diamonds.
  hints:
    - A centre moves to the mean of its points, and there may be no point near that mean.
    - Let one centre take just the two points on either side of the gap.
    - Put one centre in the middle of the gap, and the others on A and H.
  reason: >-
    The middle centre takes a point from each group, so its mean lies in the gap. The outer centres move inwards and
    take both points back. Shoal leaves an empty cluster's centre where it is.
  scene:
    screen: kmeans
    title: Challenge
    points: [[1, 4], [3, 5], [3, 3], [4, 4], [8, 4], [9, 5], [9, 3], [11, 4]]
    settings: { kmeans.k: 3, kmeans.seeding: hand, kmeans.centres: [2, 5, 10, 5, 10, 3] }
    step: 1
    controls: [kmeans.centres]
  solution:
    settings: { kmeans.centres: [1, 4, 6, 4, 11, 4] }

- key: slow
  title: Slow k-means down
  summary: Find a start from which it needs many rounds.
  topics: [kmeans.converges, kmeans.cost]
  prompt: >-
    k-means usually stops within a few rounds. Place the **starting centres** so that it takes **at least 6 rounds** on
    these points.
  note: Drag the numbered diamonds.
  hints:
    - A run is long when the centres have far to go, and only a point or two changes sides in each round.
    - Start the centres as far from their final places as you can.
    - Put all three centres on neighbouring points at one end of the line.
  reason: >-
    Bunched at one end, the centres pass points along to each other a few at a time. The error falls in every round, so
    the run must still stop, but the number of rounds depends on the start.
  limits: { rounds: 6 }
  scene:
    screen: kmeans
    title: Challenge
    points: [[1, 1], [2, 1.6], [3, 2], [4, 2.6], [5, 3], [6, 3.6], [7, 4], [8, 4.6], [9, 5], [10, 5.6], [11, 6],
      [12, 6.6], [13, 7], [14, 7.6], [15, 8], [16, 8.6], [17, 9], [18, 9.6]]
    settings: { kmeans.k: 3, kmeans.seeding: hand, kmeans.centres: [3, 4, 9, 7, 15, 10] }
    step: 1
    view: Main
    controls: [kmeans.centres]
  solution:
    settings: { kmeans.centres: [1, 1, 2, 1.6, 3, 2] }

- key: outlier
  title: Fool k-means with one point
  summary: Add a single point that makes its best answer wrong.
  topics: [kmeans.limits]
  prompt: >-
    With k = 2, k-means finds these two groups. **Add one point** so that even the best of many starts puts both groups
    in the same cluster.
  note: You may need to zoom out.
  hints:
    - The error adds up squared distances, so one long distance can outweigh many short ones.
    - When would it be worth giving the new point a centre all to itself?
    - Zoom out, and add the point more than 10 units above the groups.
  reason: >-
    A far point adds its squared distance to the error. Past some distance it is cheaper to give it a centre of its own,
    and to squeeze both real groups into the other cluster. One **outlier** can take a whole cluster.
  limits: { added: 1 }
  scene:
    screen: kmeans
    title: Challenge
    points: [[2, 3], [3, 4], [3, 2], [4, 3], [7, 3], [8, 4], [8, 2], [9, 3]]
    settings: { kmeans.k: 2, kmeans.seeding: farthest }
    step: end
    controls: [points]
  solution:
    points: [[2, 3], [3, 4], [3, 2], [4, 3], [7, 3], [8, 4], [8, 2], [9, 3], [5, 15]]

- key: chain
  title: Build a chain
  summary: Join two far groups under single linkage, with three points.
  topics: [hca.chaining, hca.mst]
  prompt: >-
    Cut into two clusters, single linkage keeps the left and right groups apart. **Add up to three points** so that the
    two groups are in one cluster.
  hints:
    - Single linkage looks only at the nearest pair. The cut into two breaks the longest link of all.
    - The link from I to the right-hand group is 2.5 long. Every link across the gap must be shorter.
    - Space three points evenly across the gap, like stepping stones.
  reason: >-
    Single linkage joins clusters by their one nearest pair, so a thin line of points is as good as a solid bridge.
    This is **chaining**. Complete linkage would not be fooled.
  limits: { added: 3, group: 4 }
  scene:
    screen: hierarchy
    title: Challenge
    points: [[0, 3], [1, 4], [1, 2], [2, 3], [10, 3], [11, 4], [11, 2], [12, 3], [11, 6.5]]
    settings: { hierarchy.linkage: single, hierarchy.k: 2 }
    step: end
    view: Main
    controls: [points]
  solution:
    points: [[0, 3], [1, 4], [1, 2], [2, 3], [10, 3], [11, 4], [11, 2], [12, 3], [11, 6.5], [4, 3], [6, 3], [8, 3]]

- key: inversion
  title: Turn a tree upside down
  summary: Make centroid linkage merge lower than it did before.
  topics: [hca.linkage, hca.dendrogram]
  prompt: >-
    Each merge is usually higher than the one before. **Move or add points** so that centroid linkage makes an
    **inversion**: a merge that is lower than one below it.
  hints:
    - When two points merge, their mean can be nearer to a third point than either of them was.
    - Three points are enough. Make them almost equally far apart.
    - Put C above the middle of A and B, just a little farther from each than they are from each other.
  reason: >-
    In a triangle with nearly equal sides, the closest pair merges first. Their mean is the middle of that side, and the
    third corner is nearer to it than a side is long. Of the five linkages, only centroid can do this.
  scene:
    screen: hierarchy
    title: Challenge
    points: [[2, 2], [6, 2], [11, 7]]
    settings: { hierarchy.linkage: centroid, hierarchy.k: 1 }
    step: end
    view: Main
    controls: [points]
  solution:
    points: [[2, 2], [6, 2], [4, 5.7]]

- key: disagree
  title: Start an argument
  summary: Make AGNES and DIANA give different clusters.
  topics: [hca.diana, hca.agnes]
  prompt: >-
    AGNES with average linkage merges up, and DIANA splits down. Here they agree. **Move or add points** so that their
    cuts into two clusters differ.
  note: Switch the direction to see each one.
  hints:
    - AGNES commits to near neighbours first. DIANA looks at the whole before any part.
    - Put a close pair in the middle of the gap. AGNES can never part it.
    - Move C and D to the middle, one unit apart, with each a little nearer to its own side.
  reason: >-
    AGNES joins the middle pair at once, and a merge is never undone. DIANA's first split goes by average distances to
    the two sides, so it runs straight between them. Both are greedy, but from opposite ends.
  scene:
    screen: hierarchy
    title: Challenge
    points: [[1, 3], [1, 5], [2.5, 4], [9.5, 4], [11, 3], [11, 5]]
    settings: { hierarchy.linkage: average, hierarchy.k: 2 }
    step: end
    view: Main
    controls: [points, hierarchy.direction]
  solution:
    points: [[1, 3], [1, 5], [5, 4], [7, 4], [11, 3], [11, 5]]

- key: rings
  title: Find eps for the rings
  summary: Get exactly two rings, with no noise.
  topics: [dbscan.contrast, dbscan.points]
  prompt: Set **eps** so that DBSCAN finds each ring as one cluster, with no noise.
  hints:
    - Too small an eps breaks a ring into pieces. Too large an eps joins the rings.
    - In the k-distance plot, a point is core when its distance is below the eps line.
    - Raise eps a little at a time, until the last two pieces of the outer ring join.
  reason: >-
    eps must be wider than the widest gap along a ring, and narrower than the gap between the rings. Any eps in between
    gives the same answer.
  scene:
    screen: dbscan
    data: rings
    settings: { dbscan.eps: 0.3, dbscan.minPts: 4 }
    step: end
    view: Main
    controls: [dbscan.eps]
  solution:
    settings: { dbscan.eps: 0.9 }

- key: border
  title: Share a border point
  summary: Add a point that two clusters can both reach.
  topics: [dbscan.growth]
  prompt: >-
    **Add one point** that is within eps of a core point of each cluster, but does not join the two clusters into one.
  hints:
    - A cluster grows only through core points. A border point is a dead end.
    - With minPts = 4, the new point may have two neighbours besides itself, and no more.
    - Put it halfway between D and E.
  reason: >-
    The new point has too few neighbours to be core, so neither cluster can grow through it. Both reach it, and the one
    that gets there first keeps it. This is the only way in which the order of the points changes DBSCAN's clusters.
  limits: { added: 1 }
  scene:
    screen: dbscan
    title: Challenge
    points: [[2, 4], [3, 5], [3, 3], [4, 4], [7, 4], [8, 5], [8, 3], [9, 4]]
    settings: { dbscan.eps: 2, dbscan.minPts: 4 }
    step: end
    controls: [points]
  solution:
    points: [[2, 4], [3, 5], [3, 3], [4, 4], [7, 4], [8, 5], [8, 3], [9, 4], [5.5, 4]]

- key: densities
  title: Defeat every eps
  summary: Build three clear groups that DBSCAN cannot find.
  topics: [dbscan.contrast]
  prompt: >-
    A to D, E to H and I to L are three groups. **Move the points** so that **no eps** finds all three. The groups must
    stay clear: each point nearer to its own group's mean than to another's.
  hints:
    - One eps has to be large enough for the loosest group, and small enough for the narrowest gap.
    - Make the gaps inside one group wider than the gap between the other two.
    - Spread I to L out until they are more than 3 apart.
  reason: >-
    An eps that holds the loose group together also bridges the gap between the two tight ones. A smaller eps keeps
    those apart, and leaves the loose group as noise. DBSCAN has one idea of "dense" for all the data.
  limits: { group: 4 }
  scene:
    screen: dbscan
    title: Challenge
    points: [[1, 6], [2, 6], [1, 7], [2, 7], [1, 2], [2, 2], [1, 3], [2, 3], [9, 4], [10, 4], [9, 5], [10, 5]]
    settings: { dbscan.eps: 1.5, dbscan.minPts: 3 }
    step: end
    controls: [points, dbscan.eps]
  solution:
    points: [[1, 6], [2, 6], [1, 7], [2, 7], [1, 2], [2, 2], [1, 3], [2, 3], [8, 2.5], [12, 2.5], [8, 6.5], [12, 6.5]]

- key: fire
  title: Make a neuron fire
  summary: Do it with only three input spikes.
  topics: [lsm.neuron]
  prompt: >-
    Three spikes arrive, and the neuron stays silent. **Make it fire** with at most three spikes.
  note: Click or tap in the Excite row to add a spike, or on a spike to take it away.
  hints:
    - Each spike raises the voltage a little, and then the voltage leaks away.
    - The next spike must arrive before the last one's effect has gone.
    - Put all three within about 10 ms.
  reason: >-
    Spikes that are far apart leak away one by one. Spikes that arrive together add up, and cross the threshold. A
    spiking neuron responds to **when** its input comes, and not only to how much there is.
  limits: { spikes: 3 }
  scene:
    screen: liquid
    settings: { liquid.section: neuron, liquid.bench.spikes: [10, 55, 100] }
    step: end
    controls: [liquid.bench.spikes]
  solution:
    settings: { liquid.bench.spikes: [50, 53, 56] }

- key: remember
  title: Tune a liquid to remember
  summary: Make it hold on to its input, but not for ever.
  topics: [lsm.memory, lsm.liquid]
  prompt: >-
    Two inputs differ until 150 ms, and are the same from then on. Set the **range** and the **weight scale** so that at
    least **33%** of the difference in the state is left at 250 ms, and at most **23%** at 500 ms.
  hints:
    - With a range of 0 the neurons are not connected, and only their own leak remembers.
    - Loops keep a difference alive. Too many, or too strong, and it never dies away.
    - Try a range near 3, with a weight scale of 1.
  reason: >-
    Loops pass a difference round, so it outlasts any single neuron's leak. In too strong a liquid it never fades, and
    old input drowns the new. A useful liquid lies in between: it has a **fading memory**.
  limits: { soon: 250, kept: 0.33, late: 500, faded: 0.23 }
  scene:
    screen: liquid
    settings: { liquid.section: experiments, liquid.experiment: fading, liquid.range: 0 }
    step: end
    controls: [liquid.range, liquid.weightScale]
  solution:
    settings: { liquid.range: 3 }
