# The words of generated exercises that are the same whatever their numbers. docs/content.md describes the fields.
kinds:
  basics.distance:
    title: Measure distances
    summary: Work out how far apart points are, in a straight line or along the grid.
    topics: [basics.problem]
    hints:
      - Start with the difference between the two points in each column.
    moral: Every method here is built on distances like these.
  basics.nearest:
    title: Find the nearest point
    summary: See how the choice of distance, or a column out of sight, changes what is near.
    topics: [basics.scale, basics.problem]
    hints:
      - Trust the numbers more than the picture.
      - Work out the distance to each likely point, using every column.
    score: distance
    moral: What is near depends on how you measure, and on every column.
  basics.standardise:
    title: Standardise a column
    summary: Turn values into standard scores, so that their units no longer matter.
    topics: [basics.scale]
    hints:
      - A standard score says how many standard deviations a value lies above the mean.
      - The standard deviation is the square root of the mean squared difference from the mean.
    moral: In any other units, these scores would be the same.
  basics.silhouette:
    title: Work out a silhouette
    summary: Score how well one point sits in its cluster.
    topics: [basics.validation, kmeans.k]
    hints:
      - For a, leave the point itself out. For b, take the other clusters one at a time and keep the smallest mean.
      - The silhouette is (b − a) divided by the larger of a and b.
    moral: Near 1 a point is snug in its cluster. Below 0 it is nearer to another.

  kmeans.assign:
    title: Assign the points
    summary: Give each point to its nearest centre.
    topics: [kmeans.loop]
    hints:
      - Only the distances to the centres count. Where the other points go makes no difference.
      - Where it is too close to call by eye, work out the distance to both centres.
    moral: Each point is with its nearest centre. No point has moved, only its label.
  kmeans.move:
    title: Move the centres
    summary: Put each centre at the mean of its points.
    topics: [kmeans.mean, kmeans.loop, kmeans.centres]
    hints:
      - A centre goes to the balance point of its own points. Where it stands now makes no difference.
      - Add up the x values and divide by the number of points. Then do the same for y.
    moral: No other place gives these points a smaller squared error.
  kmeans.changes:
    title: Has it stopped?
    summary: Spot the points that the next round will give to another centre.
    topics: [kmeans.converges, kmeans.loop]
    hints:
      - A point changes cluster if another centre is now nearer than its own.
      - Look first at the points that lie between two centres.
    moral: k-means goes on until a round changes no point at all.
  kmeans.error:
    title: Add up the error
    summary: Find the sum of squared distances that k-means tries to lower.
    topics: [kmeans.mean, kmeans.stuck]
    hints:
      - Measure each point to its own centre only.
      - A squared distance is the x difference squared plus the y difference squared, with no root.
    moral: Neither half of a round can raise this number. Of several restarts, the one with the lowest is kept.
  kmeans.empty:
    title: Find the empty cluster
    summary: Spot the centre that is nearest to no point.
    topics: [kmeans.stuck, kmeans.loop]
    hints:
      - Go through the points, not the centres, and give each to its nearest centre.
      - A centre in the thick of things can still come second for every point.
    score: number of points
    moral: With no points it has no mean to go to, so it stays where it is.
  kmeans.farthest:
    title: Seed farthest-first
    summary: Choose the point that is farthest from the centres so far.
    topics: [kmeans.seeding, kmeans.limits]
    hints:
      - Each point is only as far away as its nearest centre.
      - Note each point's distance to its nearest centre, then take the largest of those.
    score: distance to the nearest centre
    moral: This spreads the centres out, but it is also drawn to outliers.
  kmeans.odds:
    title: Give the odds of k-means++
    summary: Work out each point's chance of becoming the next centre.
    topics: [kmeans.seeding]
    hints:
      - Each point's weight is its squared distance to the nearest centre so far.
      - A chance is one weight divided by the total of all the weights.
    moral: Far points are likely, but not certain, so one outlier does not always win.
  kmeans.medoid:
    title: Find the medoid
    summary: Choose the member of a cluster that is closest to all the rest.
    topics: [kmeans.centres]
    hints:
      - A medoid is always one of the points, unlike a mean.
      - For each point, add up its distances to all the others.
    score: total distance
    moral: It takes only distances, so it works even where there is no mean.
  kmeans.elbow:
    title: Find the elbow
    summary: Read a good k from the way that the error falls.
    topics: [kmeans.k]
    hints:
      - More centres always bring the error down, so the lowest error proves nothing.
      - Look for the last centre that still saves a lot.
    moral: Past the bend, a new centre only splits a group that belongs together.
  kmeans.cost:
    title: Count the work of k-means
    summary: Count the distances that a run measures.
    topics: [kmeans.cost, kmeans.converges]
    hints:
      - In a round, every point is measured against every centre.
      - Points are never measured against each other.
    moral: A round costs k × n distances, so twice the points take only twice the work.
  kmeans.shares:
    title: Share a point out
    summary: Find the soft labels that a Gaussian mixture gives to one point.
    topics: [kmeans.hard]
    hints:
      - Each bell's claim on the point is its weight times its height there.
      - Divide each claim by the total of the claims, so that the shares add up to 100%.
    moral: k-means would give all of the point to one cluster.
  kmeans.run:
    title: Run k-means to the end
    summary: Assign and move, round after round, until nothing changes.
    topics: [kmeans.loop, kmeans.converges]
    moral: No point changed cluster, so k-means stops here.
    outline: Run k-means from the given centres until no point changes cluster.
    columns: [Round, Points of each cluster, New centres]

  hca.linkage:
    title: Measure between clusters
    summary: Work out the distance between two clusters, under each of the five linkages.
    topics: [hca.linkage]
    moral: The same two clusters are a different distance apart under each linkage.
  hca.merge:
    title: Pick the next merge
    summary: Find the two closest clusters.
    topics: [hca.agnes, hca.linkage]
    hints:
      - Work out that distance for each likely pair of clusters. The smallest merges, whatever the linkage.
    score: distance
    moral: Their distance becomes the height of the merge in the dendrogram.
  hca.row:
    title: Update the distance table
    summary: Fill in the row of a cluster that has just been made.
    topics: [hca.linkage, hca.agnes]
    moral: The rest of the table stays as it was.
  hca.heights:
    title: Find the merge heights
    summary: Carry AGNES through on paper, and give the height of every merge.
    topics: [hca.agnes, hca.dendrogram]
    hints:
      - Merge the closest pair, update the table, and repeat. Each height is the distance of the pair that merges.
    moral: With these heights you could draw the dendrogram.
  hca.cut:
    title: Cut the tree
    summary: Place the cut that leaves a given number of clusters.
    topics: [hca.dendrogram, basics.families]
    hints:
      - A cut leaves one cluster for each upright line that it crosses.
      - Start above the top, with one cluster. Each merge that you pass on the way down adds one more.
    moral: One tree holds a clustering for every k.
  hca.join:
    title: Read a dendrogram
    summary: Find the height at which two leaves first share a cluster.
    topics: [hca.dendrogram]
    hints:
      - Being side by side means nothing, since any branch can be flipped.
      - Climb from both leaves until the two paths meet, and read the height of that bar.
    moral: Only the height at which two leaves meet says how alike they are.
  hca.edge:
    title: Grow the spanning tree
    summary: Add the next edge, which is also the next merge of single linkage.
    topics: [hca.mst, hca.chaining]
    hints:
      - A tree has no loops, so the edge must join two different pieces.
      - Of all the gaps between pieces, take the shortest.
    score: length
    moral: One close pair is enough to join two whole pieces, which is why single linkage chains.
  hca.widest:
    title: Pick the cluster to split
    summary: Find the cluster that DIANA takes apart next.
    topics: [hca.diana]
    hints:
      - DIANA splits the cluster with the largest diameter.
      - A cluster's diameter is the distance between its two points that are farthest apart.
    score: diameter
    moral: Its diameter becomes the height of the split in the dendrogram.
  hca.splinter:
    title: Grow the splinter group
    summary: Decide which point leaves a cluster next, if any does.
    topics: [hca.diana]
    moral: Points follow one at a time, for as long as one is nearer to the group than to the rest.
  hca.cost:
    title: Count the work of AGNES
    summary: Count the distances and merges that a tree takes.
    topics: [hca.cost, hca.agnes]
    hints:
      - Each point pairs with every other point, and each pair is counted once.
      - Every merge leaves one cluster fewer.
    moral: The table alone grows with the square of n.
  hca.agnes:
    title: Run AGNES to the end
    summary: Merge and update the table by turns, until the tree is whole.
    topics: [hca.agnes, hca.linkage]
    moral: Two clusters are left, and they merge at that distance to finish the tree.
    outline: Run AGNES with {linkage} linkage until one cluster is left.
    columns: [Merge, Clusters joined, Height]
  hca.diana:
    title: Run DIANA
    summary: Split clusters point by point, from the top down.
    topics: [hca.diana]
    moral: That completes the split.
    outline: Run DIANA until there are {k} clusters.
    columns: [Split, Cluster split, Splinter group, The rest]

  dbscan.neighbours:
    title: Count the neighbours
    summary: Pick the points that count towards minPts.
    topics: [dbscan.points]
    hints:
      - A point counts if its distance is eps or less.
      - The distance from a point to itself is 0.
    moral: A point is core if this count, itself included, reaches minPts.
  dbscan.roles:
    title: Core, border or noise?
    summary: Say which of the three each point is.
    topics: [dbscan.points]
    hints:
      - Find the core points first. They have at least minPts points within eps, counting themselves.
      - Of the rest, those within eps of a core point are border points. The others are noise.
    moral: Border points belong to a cluster, and only noise is left out.
  dbscan.grow:
    title: Grow a cluster
    summary: Follow the core points to everything that their cluster reaches.
    topics: [dbscan.growth]
    hints:
      - Take in the neighbours of the first point. Then ask of each whether it is core too.
      - A core point passes the cluster on to its own neighbours. A border point joins, but passes nothing on.
    moral: A cluster spreads only through its core points, so it can take any shape.
  dbscan.reach:
    title: Find a k-distance
    summary: Work out the smallest eps that makes a point core.
    topics: [dbscan.contrast, dbscan.points]
    hints:
      - List the point's distances to the others, the smallest first.
      - The point itself is the first of its minPts neighbours.
    moral: These distances, sorted, make the k-distance plot.
  dbscan.eps:
    title: Choose eps
    summary: Read eps from a k-distance plot.
    topics: [dbscan.contrast]
    hints:
      - A point is core when its mark is on or below the line at eps.
      - Count the marks from the left, and go just above the last one that should be core.
    moral: The jump in the plot separates the crowded points from the lonely ones.
  dbscan.run:
    title: Run DBSCAN to the end
    summary: Sort the points by role, then grow each cluster in turn.
    topics: [dbscan.growth, dbscan.points]
    moral: No core point is left, so whatever has no cluster now is noise.
    outline: Run DBSCAN with eps = {eps} and minPts = {minPts}, which counts the point itself. Take the points in order, and list any noise last.
    columns: [Cluster, Core points, Border points]

  lsm.fires:
    title: Will it fire?
    summary: Predict what a spiking neuron does with the spikes that reach it.
    topics: [lsm.neuron]
    hints:
      - Spikes that come close together add up. Those that come far apart have mostly leaked away.
      - Find the most crowded moment, and add up what is left there of each spike before it.
    moral: It is not how many spikes arrive that counts, but when.
  lsm.rate:
    title: Count a neuron's spikes
    summary: Follow a neuron as it climbs, fires and rests.
    topics: [lsm.neuron]
    hints:
      - The first spike takes only a climb. Each later one takes a rest and a climb.
    moral: The rest sets a limit on how fast a neuron can fire.
  lsm.state:
    title: Work out the state
    summary: Turn a neuron's spikes into the fading number that a readout sees.
    topics: [lsm.memory, lsm.parts]
    hints:
      - Only the spikes before that moment count.
      - Find the age of each, look up how much of it is left, and add those up.
    moral: Recent spikes count most and old ones fade, which is a short memory.
  lsm.readout:
    title: Be the readout
    summary: Weigh the liquid's state into an output.
    topics: [lsm.readout, lsm.tasks]
    hints:
      - Multiply each neuron's state by its weight, add them up, and add the bias.
      - Take each moment by itself.
    moral: The weights and the bias are all that a Liquid State Machine learns.

# A name for the teacher's summary, and what the learner is told. "kind method" goes before "method".
mistakes:
  euclidean: [Euclidean distance, That is the answer for straight-line distance.]
  manhattan: [Manhattan distance, 'That is the answer for Manhattan distance, which adds up the differences.']
  squared: [No square root, That is the squared distance. Take its square root.]
  twoColumns: [Only two columns, 'That uses only the two columns in the picture. The others count just as much.']
  notScaled:
    [
      Not divided by the deviation,
      That is the difference from the mean. It still has to be divided by the standard deviation.,
    ]
  byVariance:
    [Divided by the variance, 'You divided by the variance. Divide by its square root, the standard deviation.']
  sampleDeviation: [Divided by n − 1, 'That deviation divides by n − 1. Here it divides by n, the number of values.']
  basics.standardise swapped:
    [
      Signs reversed,
      'The signs are the wrong way round. Take the mean from the value, so that values above the mean are positive.',
    ]
  countsItself:
    [
      Point counted in its own mean,
      Your a counts the point's distance to itself. Divide by the number of other points in its cluster.,
    ]
  allOtherClusters:
    [All other clusters pooled, Your b pools all the other clusters. Use only the one that is nearest on average.]
  basics.silhouette swapped:
    [a and b swapped, 'The sign is the wrong way round. It is b − a, so that a snug point scores high.']
  kmeans.assign unchanged:
    [Labels left as they were, 'Those are the labels from before. The centres have moved since, so measure again.']
  kmeans.move unchanged: [Centres not moved, The centres are still where they were. In this step it is they that move.]
  kmeans.changes unchanged:
    [Stopped too early, It has not stopped yet. The centres have moved since these labels were given.]
  median: [Median for mean, 'That is the median, the middle value. The mean gives every point an equal pull.']
  midrange: [Middle of the range for mean, That is midway between the extremes. The points in between count too.]
  withOldCentre:
    [Old centre counted as a point, That counts the old centre as one of the points. Only the data points count.]
  sum: [Sum for mean, That is the sum. Divide it by the number of points.]
  kmeans.error notSquared: [Distances not squared, That adds up plain distances. Square each one first.]
  averaged: [Mean for sum, That is the mean of the squared distances. The error is their sum.]
  farthest:
    [
      Most remote centre,
      "That centre is the farthest from the middle of the data, but it is still some point's nearest.",
    ]
  lastCentreOnly:
    [
      Only the last centre,
      That measures to the latest centre only. Measure each point to whichever centre is nearest to it.,
    ]
  summedDistances:
    [
      Distances to all centres added,
      That point is the farthest from all the centres added together. Only its nearest centre counts.,
    ]
  kmeans.odds notSquared: [Distances not squared, That weighs the points by plain distance. k-means++ squares it.]
  evenOdds:
    [Equal chances, That gives every point the same chance. k-means++ favours those that are far from the centres.]
  nearestToMean:
    [Nearest to the mean, That point is the nearest to the mean. The medoid has the least total distance to the others.]
  leastError: [Smallest error, 'That k has the smallest error, but the largest k always does. Look for the bend.']
  biggestDrop:
    [Biggest drop, 'That centre saves the most, but the next one still saves a lot. Look for where the curve flattens.']
  allPairs:
    [Point against point, That measures every point against every other. k-means measures points only against centres.]
  oneRound: [Only one round, That is the work of one round. Every round does it all again.]
  kmeans.cost swapped:
    [n to the power k, 'That is n to the power k. Each of the n points has k choices, so it is the other way round.']
  hardShares: [All to one cluster, 'That is what k-means would do. A mixture shares the point out.']
  withoutWeights: [Weights left out, That compares the heights alone. Multiply each by its bell's weight first.]
  single: [Single linkage, 'That is the single-linkage answer, from the nearest pair.']
  complete: [Complete linkage, 'That is the complete-linkage answer, from the farthest pair.']
  average: [Average linkage, 'That is the average-linkage answer, from the mean over all pairs.']
  centroid: [Centroid linkage, 'That is the centroid-linkage answer, from the distance between the means.']
  ward: [Ward linkage, "That is Ward's answer, from the rise in error."]
  meanOfTwo: [Plain mean of two entries, 'That is the plain mean of the two old entries, which is not the same thing.']
  errorRise: [Rise in error itself, That is the rise in error itself. Double it and take the square root.]
  hca.cut oneTooMany:
    [One cluster too many, That cut leaves one cluster too many. It is just below a merge that should be kept.]
  hca.cut oneTooFew:
    [One cluster too few, That cut leaves one cluster too few. It is just above a merge that should be undone.]
  ownFirstMerge:
    [
      A leaf's own first merge,
      That is where each of those leaves first merges with anything. Keep climbing until the two paths meet.,
    ]
  closesLoop:
    [
      Edge closes a loop,
      'That is the shortest edge not yet drawn, but its ends are in one piece already, so it would close a loop.',
    ]
  mostPoints: [Most points, 'That cluster has the most points. DIANA goes by width, not by number.']
  farthestPair:
    [
      End of the farthest pair,
      'That point is one end of the farthest pair. What counts is the average distance to all the others.',
    ]
  neverStops:
    [
      Splinter group never stops,
      'That point is the keenest to leave, but even it is no nearer to the group than to the rest.',
    ]
  nearestToSplinter:
    [
      Only the distance to the group,
      'That point is the nearest to the splinter group. How far it is from the rest counts too.',
    ]
  ignoresSplinter:
    [
      Only the distance to the rest,
      'That point is the farthest from the rest. How near it is to the splinter group counts too.',
    ]
  bothWays: [Pairs counted twice, That counts each pair twice. From A to B is the same as from B to A.]
  allMerges: [Merged to the end, That many merges would leave a single cluster. Stop sooner.]
  withoutItself: [Point itself left out, That leaves the point itself out. minPts counts the point itself.]
  strictlyInside: [Exactly eps left out, That leaves out points at a distance of exactly eps. They are neighbours too.]
  epsAsDiameter: [eps as a diameter, That takes eps for the width of the circle. It is the radius.]
  borderAsNoise:
    [
      Border taken for noise,
      That treats border points as noise. A point within eps of a core point belongs to its cluster.,
    ]
  borderGrows:
    [
      Growth through border points,
      That lets the cluster spread through a point that is not core. Only core points pass it on.,
    ]
  neighboursOnly:
    [
      Only the first neighbours,
      Those are only the first point's own neighbours. Any of them that is core brings in its neighbours too.,
    ]
  takesClaimed:
    [
      Claimed point taken again,
      That takes a point that is in a cluster already. A shared border point stays with the first cluster to reach it.,
    ]
  dbscan.eps oneTooMany: [One core point too many, That eps makes one point too many core.]
  dbscan.eps oneTooFew: [One core point too few, That eps makes one point too few core.]
  lsm.fires noLeak: [No leak, That is what a neuron without a leak would do. What each spike brings drains away.]
  noInhibition: [Inhibition ignored, That leaves out the inhibiting spikes. They pull the voltage down.]
  noMemory:
    [No adding up, 'That takes each spike by itself. The voltage remembers, so spikes that come close together add up.']
  noRest: [No rest, 'That leaves out the rest. After each spike, the neuron waits before it climbs again.']
  noReset:
    [No reset, 'That has it firing as soon as each rest ends. The voltage is reset, so it must climb all over again.']
  lsm.state noLeak: [No fading, That just counts the spikes. Each has faded since it came.]
  lastSpikeOnly:
    [
      Only the last spike,
      'That is what is left of the last spike alone. The earlier ones have faded, but they are not gone.',
    ]
  noBias: [Bias left out, That is the weighted sum alone. Add the bias.]
  noSigns: [Signs of weights dropped, That takes every weight as positive. A negative weight lowers the output.]
  remembers: [Readout remembers, That carries each output over into the next. A readout has no memory.]
