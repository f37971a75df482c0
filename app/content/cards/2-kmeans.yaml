- id: kmeans-two-steps
  topics: [kmeans.loop]
  type: flip
  prompt: Once it has its starting centres, k-means repeats two steps. What are they, and when does it stop?
  answer: |
    **Assign** each point to its nearest centre. **Move** each centre to the mean of its points.
    Stop when no point changes cluster.
  reason: Each step makes the best of what the other left.
  show:
    screen: kmeans
    points: &six [[1, 2], [2, 4], [3, 3], [7, 2], [8, 5], [9, 2]]
    settings: &start { kmeans.k: 2, kmeans.seeding: hand, kmeans.centres: [1, 2, 3, 5] }
    step: 2
  claims: [{ fact: changed, with: { step: end }, is: 0 }]

- id: kmeans-what-moves
  topics: [kmeans.loop]
  type: choice
  prompt: During a run of k-means, what changes its position?
  right: The centres, not the points
  wrong:
    - text: The points, and not the centres
      why: Look at the dashed trail. A centre has moved, and every point is where it began.
      mistake: The points move
      picture: &moved { screen: kmeans, points: *six, settings: *start, step: 3 }
    - text: Both, as they draw closer together
      why: Look at the dashed trail. A centre has moved, and every point is where it began.
      mistake: The points move
      picture: *moved
    - text: Neither, as only the labels change
      why: Labels do change, but that is because the centres have moved.
  reason: The data never changes. **Centres** move, and points change their label.
  show: *moved
  claims: [{ fact: centre, of: [2, x], is: 5.8 }, { fact: coordinate, of: [C, x], is: 3 }]

- id: kmeans-move-centre
  topics: [kmeans.loop]
  type: number
  prompt: The points have just been assigned, and centre 2 has all of them but A. To what x does it move?
  picture: { screen: kmeans, points: *six, settings: *start, step: 2 }
  answer: 5.8
  wrong:
    - { answer: 5, why: That is the mean of all six points. A belongs to the other centre. }
    - { answer: 7, why: 'That is the middle value, the median. A centre moves to the mean.' }
    - { answer: 5.5, why: That is halfway between the two ends. Every point has a say in the mean. }
  reason: It moves to the mean of its own points, so x = (2 + 3 + 7 + 8 + 9) / 5 = 5.8.
  show: *moved
  claims: [{ fact: centre, of: [2, x], is: 5.8 }, { fact: size, of: 2, is: 5 }]

- id: kmeans-who-changes
  topics: [kmeans.loop]
  type: choice
  prompt: The centres have just moved, to (1, 2) and (5.8, 3.2). Which points change cluster next?
  picture: *moved
  right: B and C
  wrong:
    - { text: B alone, why: 'C is 2.24 from centre 1, and 2.81 from centre 2.' }
    - { text: 'B, C and D', why: D is much nearer to centre 2. }
    - { text: No point, why: Centre 2 has moved away from some of its points. }
  reason: Every point chooses afresh in every round. B and C are now nearer to centre 1.
  show: { screen: kmeans, points: *six, settings: *start, step: 4 }
  claims:
    - { fact: changed, is: 2 }
    - { fact: together, of: [A, B, C], is: 1 }
    - { fact: centre, of: [2, x], is: 5.8 }
    - { fact: centre, of: [2, y], is: 3.2 }
    - { fact: toCentre, of: [C, 1], is: 2.24 }
    - { fact: toCentre, of: [C, 2], is: 2.81 }

- id: kmeans-centre-is-where
  topics: [kmeans.centres]
  type: choice
  prompt: k-means starts with its centres on data points. Where are they when it ends?
  right: Wherever the means fall, often on no point
  wrong:
    - text: On the most central point of each cluster
      why: That is k-medoids. A mean is not tied to the data.
    - text: On the points where they began
      why: The start is only a first guess.
    - text: In the most crowded spot within each cluster
      why: A mean can lie in empty space, as it does in the middle of a ring.
  reason: A centre is an average, and an average need not be one of the things averaged.
  show: &finished { screen: kmeans, points: *six, settings: *start, step: end }
  claims: [{ fact: centre, of: [2, x], is: 8 }, { fact: centre, of: [2, y], is: 3 }]

- id: kmeans-medoid
  topics: [kmeans.centres]
  type: cloze
  prompt: The member of a cluster with the least total distance to the other members is called its ___.
  accept: [medoid]
  wrong:
    - { text: centroid, why: 'The centroid is the mean, which need not be a member.' }
    - { text: mean, why: The mean need not be a member. }
    - { text: median, why: 'Close, but a median is taken of numbers, one column at a time.' }
  reason: k-medoids uses these in place of means, so each of its centres is a real object.
  show: &medoid
    screen: kmeans
    points: &stray [[1, 2], [2, 1], [2, 3], [3, 2], [17, 2]]
    settings: { kmeans.method: kmedoids, kmeans.k: 1 }
    step: end
  claims: [{ fact: medoid, of: D, is: 1 }]

- id: kmeans-table-only
  topics: [kmeans.centres]
  type: choice
  prompt: You have only a table of distances between some words. Why can k-medoids cluster them, while k-means cannot?
  right: There is nothing to average
  wrong:
    - text: There is no way to choose a value of k
      why: Both methods need a k, and you choose it in the same way.
    - text: The distances may not be whole numbers
      why: Neither method minds that.
    - text: There is no nearest centre to find
      why: Finding the nearest needs only distances. It is the other half of the round that fails.
  reason: A mean is a new place, which needs coordinates. A medoid is one of the objects, so its distances are in the table.
  show:
    screen: kmeans
    distances: [[0, 1, 2, 5, 6], [1, 0, 1, 5, 5], [2, 1, 0, 6, 5], [5, 5, 6, 0, 2], [6, 5, 5, 2, 0]]
    settings: { kmeans.method: kmedoids, kmeans.k: 2, kmeans.seeding: farthest }
    step: end
  claims: [{ fact: medoid, of: B, is: 1 }, { fact: together, of: [D, E], is: 1 }]

- id: kmeans-mean-or-medoid
  topics: [kmeans.centres, kmeans.limits]
  type: number
  prompt: These five points are one cluster, whose medoid is D. What is the x of its k-means centre?
  picture: { screen: kmeans, points: *stray }
  answer: 5
  wrong:
    - { answer: 2, why: That leaves out E. A mean counts every point. }
    - { answer: 3, why: That is the medoid's x. }
  reason: The mean is (1 + 2 + 2 + 3 + 17) / 5 = 5. One stray point has dragged it clear of the other four, while the medoid stays among them.
  show: &dragged { screen: kmeans, points: *stray, settings: { kmeans.k: 1 }, step: end }
  claims: [{ fact: centre, of: [1, x], is: 5 }, { fact: medoid, of: D, scene: *medoid, is: 1 }]

- id: kmeans-why-mean
  topics: [kmeans.mean]
  type: choice
  prompt: Of all the places for a cluster's centre, the mean makes one thing as small as it can be. What?
  right: The sum of all the squared distances
  wrong:
    - { text: The sum of the plain distances, why: 'On a line, it is the median that does that.' }
    - { text: The distance to the farthest point, why: 'On a line, that is least halfway between the two ends.' }
    - { text: The distance to the nearest point, why: Any data point would make that zero. }
  reason: That sum is the **error** of k-means, which is why its centres move to means. Drag the centre anywhere else, and the error rises.
  show: *dragged
  claims:
    - fact: error
      below: { fact: error, with: { settings: { kmeans.seeding: hand, kmeans.centres: [3, 2] }, step: 2 } }

- id: kmeans-error-sum
  topics: [kmeans.mean]
  type: number
  prompt: A cluster holds the numbers 1, 2 and 6. What is its error, the sum of squared distances to its mean?
  answer: 14
  wrong:
    - { answer: 6, why: Square each distance before you add. }
    - { answer: 17, why: That measures from the median. Use the mean. }
  reason: The mean is 3, so the error is 2² + 1² + 3² = 14.
  show: { screen: kmeans, points: [[1], [2], [6]], settings: { kmeans.k: 1 }, step: end }
  claims: [{ fact: centre, of: [1, x1], is: 3 }, { fact: error, is: 14 }]

- id: kmeans-error-never-rises
  topics: [kmeans.mean]
  type: choice
  prompt: Which half of a round can make the error rise?
  right: Neither half of the round
  wrong:
    - { text: Assigning the points, why: 'A point changes only to a centre that is no farther, so its share cannot grow.' }
    - { text: Moving the centres, why: The mean is the very best place for the points that a centre has. }
    - { text: Both halves of the round, why: 'Each half makes the best choice, given what the other left.' }
  reason: Assigning picks the best labels for the centres, and moving picks the best centres for the labels. Here the error goes 101, 45.6, 32.64, 12.
  show: *finished
  claims:
    - { fact: error, with: { step: 2 }, is: 101 }
    - { fact: error, with: { step: 3 }, is: 45.6 }
    - { fact: error, with: { step: 4 }, is: 32.64 }
    - { fact: error, is: 12 }

- id: kmeans-hill-climbing
  topics: [kmeans.mean]
  type: flip
  prompt: In what sense is k-means **hill climbing**?
  answer: It takes only steps that improve its score, and stops when its steps can improve it no more.
  reason: It never accepts a worse error on the way to a better one, so it ends on the nearest hill, which may not be the highest.
  show: &stuck
    screen: kmeans
    points: &oblong [[1, 1], [1, 3], [7, 1], [7, 3]]
    settings: &badly { kmeans.k: 2, kmeans.seeding: hand, kmeans.centres: [4, 1, 4, 3] }
    step: end
  claims: [{ fact: error, above: { fact: error, with: &well { settings: { kmeans.centres: [1, 2, 7, 2] } } } }]

- id: kmeans-must-stop
  topics: [kmeans.converges]
  type: flip
  prompt: Why must k-means stop? Give the argument in three parts.
  answer: |
    There are only **finitely many** ways to label the points.
    The error **never rises**, and falls whenever a centre moves.
    **Ties** are always settled the same way. So no labelling can come round again, and they run out.
  reason: The argument shows that it stops. It says nothing of how soon, or how well.
  show: *finished
  claims: [{ fact: rounds, is: 3 }, { fact: changed, is: 0 }]

- id: kmeans-labellings
  topics: [kmeans.converges]
  type: number
  prompt: In how many ways can 6 points each be given one of 2 labels?
  answer: 64
  wrong:
    - { answer: 12, why: 'The choices multiply, one point after another.' }
    - { answer: 36, why: 'That is n to the power k. Each of the n points has k choices.' }
  reason: Each point has 2 choices, so there are 2⁶ = 64. That bounds the rounds, though this run needs only 3.
  show: { screen: kmeans, points: *six, settings: *start, step: end, view: Cost }
  claims: [{ fact: points, is: 6 }, { fact: arithmetic, of: 2^6, is: 64 }, { fact: rounds, is: 3 }]

- id: kmeans-stop-sign
  topics: [kmeans.converges]
  type: choice
  prompt: In one round, no point changes cluster. What would another round do?
  right: Nothing, as the means are as before
  wrong:
    - { text: Move the centres a little further, why: The same points have the same mean. }
    - { text: Lower the error by a tiny amount, why: 'With the same labels and centres, the error is the same.' }
    - { text: Perhaps find a better clustering, why: There is no chance in a round. Only a new start could do that. }
  reason: The same labels give the same means, and the same means give the same labels, for ever.
  show: *finished
  claims: [{ fact: changed, is: 0 }, { fact: error, is: { fact: error, with: { step: 5 } } }]

- id: kmeans-tie-rule
  topics: [kmeans.converges]
  type: choice
  prompt: B is exactly as far from one centre as from the other. Why does k-means settle such ties by a fixed rule?
  picture: { screen: kmeans, points: &tied [[1], [4], [7]], settings: &tie { kmeans.k: 2, kmeans.seeding: hand, kmeans.centres: [1, 7] }, step: 1 }
  right: So that labels cannot go in circles
  wrong:
    - { text: So that the error falls by the most, why: 'Both centres are equally far, so the error is the same either way.' }
    - { text: So that the clusters stay equal in size, why: k-means does nothing to balance the sizes. }
    - { text: So that it finds the best clustering, why: No rule for ties can promise that. }
  reason: Swapping on a tie changes a label without lowering the error. A fixed rule, such as that the lowest centre wins, closes that gap in the proof.
  show: { screen: kmeans, points: *tied, settings: *tie, step: 2 }
  claims: [{ fact: toCentre, of: [B, 1], is: { fact: toCentre, of: [B, 2] } }, { fact: cluster, of: B, is: 1 }]

- id: kmeans-stopped-means
  topics: [kmeans.stuck]
  type: choice
  prompt: k-means has stopped. What do you know for certain?
  right: Every point is with its closest centre
  wrong:
    - text: Every point is in its right cluster
      why: This run has stopped too, yet it splits both of the obvious pairs.
      mistake: Stopping means that the clusters are right
      picture: *stuck
    - text: No other clustering has a lower error
      why: This run has stopped with an error of 36. Left against right would give 4.
      mistake: Stopping means that the clusters are right
      picture: *stuck
    - text: Any other start would end the same way
      why: Different starts often end differently.
  reason: It has reached a **local optimum** of one score. Its own two steps can do no more, but a better clustering may exist.
  show: *stuck
  claims: [{ fact: error, is: 36 }, { fact: error, with: *well, is: 4 }, { fact: together, of: [A, B], is: 0 }]

- id: kmeans-stuck-error
  topics: [kmeans.stuck]
  type: number
  prompt: k-means starts with centres at (4, 1) and (4, 3). What is the error when it stops?
  picture: { screen: kmeans, points: *oblong, settings: *badly, step: 1 }
  answer: 36
  wrong:
    - { answer: 4, why: 'That is the best clustering, but can k-means get there from here?' }
    - { answer: 12, why: Square each distance before you add. }
  reason: Each centre is already the mean of its two points, so nothing moves. The error stays at 4 × 3² = 36, though the best is 4.
  show: *stuck
  claims: [{ fact: error, is: 36 }, { fact: error, with: *well, is: 4 }]

- id: kmeans-local-optimum
  topics: [kmeans.stuck]
  type: cloze
  prompt: A clustering that no further round can improve, though a better one exists, is a ___ optimum.
  accept: [local]
  wrong: [{ text: global, why: The global optimum is the best of all. }]
  reason: Which one k-means falls into depends on where it starts.
  show: *stuck
  claims: [{ fact: changed, is: 0 }, { fact: error, above: { fact: error, with: *well } }]

- id: kmeans-cure
  topics: [kmeans.stuck]
  type: choice
  prompt: You suspect that k-means has stopped at a poor clustering. What is the usual cure?
  right: Try many starts, and keep the least error
  wrong:
    - { text: Let it go on for many more rounds, why: 'Once it has stopped, more rounds change nothing.' }
    - { text: 'Try many starts, and average them', why: Centre 1 of one run has nothing to do with centre 1 of another. }
    - { text: Raise k until the error is small enough, why: 'That lowers the error, but answers a different question.' }
  reason: Each **restart** may fall into another optimum, and for one k their errors can fairly be compared.
  show: { screen: kmeans, step: end, view: Restarts }
  claims: [{ fact: optima, above: 1 }]

- id: kmeans-farthest-first
  topics: [kmeans.seeding]
  type: choice
  prompt: Farthest-first has chosen two centres. Which point becomes the third?
  right: The one farthest from its nearest centre
  wrong:
    - { text: The one farthest from the latest centre, why: That could be right beside the first centre. }
    - { text: The one farthest from the overall mean, why: That takes no notice of the centres already chosen. }
    - { text: 'Any one, with far points more likely', why: 'That is k-means++. After its first pick, farthest-first leaves nothing to chance.' }
  reason: Each point is measured to the **nearest** centre so far, and the worst served point wins. That spreads the centres out.
  show: { screen: kmeans, data: blobs, settings: { kmeans.seeding: farthest }, step: 1 }
  claims: [{ fact: agreement, with: { step: end }, above: 0.9 }]

- id: kmeans-plus-plus-odds
  topics: [kmeans.seeding]
  type: number
  prompt: k-means++ has one centre. P is 1 away from it, and Q is 3 away. How many times as likely as P is Q to be picked next?
  answer: 9
  wrong: [{ answer: 3, why: The chance goes with the square of the distance. }]
  reason: Chances are in proportion to the **squared** distance from the nearest centre, so they are 9 to 1.
  show:
    screen: kmeans
    points: [[0], [1], [3]]
    names: [O, P, Q]
    settings: { kmeans.k: 2, kmeans.seeding: kmeans++, kmeans.seed: 3, stepSize: detail }
    step: [0, 1]
  claims: [{ fact: toCentre, of: [Q, 1], is: 3 }, { fact: toCentre, of: [P, 1], is: 1 }, { fact: arithmetic, of: 3^2, is: 9 }]

- id: kmeans-seeding-outlier
  topics: [kmeans.seeding]
  type: choice
  prompt: The data has one wild outlier. Which way of starting is surest to waste a centre on it?
  right: Farthest-first
  wrong:
    - { text: Random points, why: The outlier is no likelier than any other point. }
    - { text: A random partition, why: That starts every centre near the middle of the data. }
    - { text: k-means++, why: 'It favours far points, but a crowd of nearer ones can outweigh a single one.' }
  reason: Farthest-first always takes the most remote point, and that is just what an outlier is.
  show:
    screen: kmeans
    points: [[1, 1], [2, 2], [1, 3], [7, 1], [8, 2], [7, 3], [16, 12]]
    settings: { kmeans.k: 2, kmeans.seeding: farthest }
    step: 2
  claims: [{ fact: size, of: G, is: 1 }]

- id: kmeans-seed-by-tree
  topics: [kmeans.seeding]
  type: flip
  prompt: How can hierarchical clustering give k-means its start, and why use only a sample?
  answer: Build a tree on a **sample**, cut it into k clusters, and start from their **means**. A tree of all the points would cost too much.
  reason: The tree needs no starting guess of its own, and k-means then refines its answer on all the data.
  show: { screen: kmeans, data: blobs, settings: { kmeans.seeding: hierarchical }, step: 1 }
  claims: [{ fact: agreement, with: { step: 2 }, above: 0.9 }]

- id: kmeans-choose-k
  topics: [kmeans.k]
  type: choice
  prompt: You have the best error for every k from one to ten. Which k should you choose?
  right: The one where its fall slows
  wrong:
    - text: The one with the smallest error
      why: This data has three blobs, yet the error goes on falling. The largest k would always win.
      mistake: The smallest error picks k
      picture: &elbow { screen: kmeans, data: blobs, settings: { kmeans.seeding: hierarchical }, step: end, view: Choosing k }
    - text: The one just before the error rises
      why: The best error never rises. Another centre can always be put to some use.
      picture: *elbow
    - text: The one that needs the fewest rounds
      why: The number of rounds says nothing about how well the clusters fit.
  reason: The best error falls with every added centre. Look for the bend, or **elbow**, after which more centres buy little.
  show: *elbow
  claims: [{ fact: errorForK, of: 4, below: { fact: errorForK, of: 3 } }, { fact: agreement, above: 0.9 }]

- id: kmeans-k-equals-n
  topics: [kmeans.k]
  type: number
  prompt: Six points lie in six different places. What is the best error with k = 6?
  answer: 0
  reason: Every point gets a centre of its own. The error is perfect and the clustering is useless, which is why the error alone cannot choose k.
  show: { screen: kmeans, points: *six, settings: { kmeans.k: 6 }, step: end }
  claims: [{ fact: error, is: 0 }, { fact: clusters, is: 6 }]

- id: kmeans-read-elbow
  topics: [kmeans.k]
  type: number
  prompt: The chart shows the best error for each k. How many clusters does it suggest?
  picture:
    screen: kmeans
    points: &corners [[1, 1], [2, 1], [1, 2], [9, 1], [10, 2], [10, 1], [1, 9], [2, 10], [1, 10], [9, 9], [10, 10], [9, 10]]
    settings: { kmeans.k: 1 }
    view: Choosing k
  answer: 4
  wrong: [{ answer: 10, why: The error is always least at the largest k., mistake: The smallest error picks k }]
  reason: The error falls steeply as far as k = 4, and hardly at all after that.
  show: { screen: kmeans, points: *corners, settings: { kmeans.k: 4, kmeans.seeding: farthest }, step: end, view: Choosing k }
  claims: [{ fact: clusters, is: 4 }, { fact: errorForK, of: 4, below: 6 }, { fact: errorForK, of: 3, above: 90 }]

- id: kmeans-k-by-silhouette
  topics: [kmeans.k]
  type: flip
  prompt: You may choose the k with the best silhouette, but not the k with the best error. Why?
  answer: The error improves with every extra centre. The silhouette **gets worse** when a real group is split, so it has a peak.
  reason: The halves of a split group lie close together, and the silhouette counts that against them.
  show: *elbow
  claims:
    - { fact: silhouetteForK, of: 3, above: { fact: silhouetteForK, of: 4 } }
    - { fact: silhouetteForK, of: 3, above: { fact: silhouetteForK, of: 2 } }

- id: kmeans-rings
  topics: [kmeans.limits]
  type: choice
  prompt: What does k-means with k = 2 make of these rings?
  picture: { screen: kmeans, data: rings }
  right: It cuts straight across both of them
  wrong:
    - { text: It finds them if it starts well enough, why: 'The rings have the same mean, so no start can help.' }
    - { text: It finds them if it runs long enough, why: 'However long it runs, the border between two centres is straight.' }
    - { text: It calls the outer ring noise, why: k-means has no noise. Every point gets a cluster. }
  reason: Points go to the nearer centre, so the border between two clusters is always a **straight line**.
  show: { screen: kmeans, data: rings, settings: { kmeans.k: 2 }, step: end }
  claims: [{ fact: agreement, below: 0.1 }]

- id: kmeans-uneven
  topics: [kmeans.limits]
  type: choice
  prompt: A wide group lies beside a small one. What does k-means with k = 2 tend to do?
  picture: { screen: kmeans, data: sizes }
  right: Give a part of the wide group to the small one
  wrong:
    - { text: Give part of the small group to the wide one, why: 'The border falls halfway between the centres, which is inside the wide group.' }
    - { text: Put the border in the gap between the groups, why: k-means does not look for gaps. It looks for the nearer centre. }
    - { text: Leave one of its two clusters empty, why: Using both centres always gives a lower error. }
  reason: The border lies **halfway** between the centres, however wide each group is.
  show: { screen: kmeans, data: sizes, settings: { kmeans.k: 2 }, step: end, view: Known classes }
  claims: [{ fact: agreement, below: 0.7 }, { fact: smallest, above: 30 }]

- id: kmeans-outliers
  topics: [kmeans.limits]
  type: flip
  prompt: Why does one far outlier upset k-means so much?
  answer: It must join some cluster, and its distance is **squared**. So it drags a centre towards itself, or takes one for its own.
  reason: k-medoids is swayed less, and DBSCAN can call the point noise.
  show: *dragged
  claims: [{ fact: centre, of: [1, x], above: { fact: coordinate, of: [D, x] } }]

- id: kmeans-suits
  topics: [kmeans.limits]
  type: choice
  prompt: Which data suits k-means best?
  right: Round groups of much the same size
  wrong:
    - { text: 'Long, thin groups side by side', why: 'The ends of a long group are far from its mean, so it is cut across.' }
    - { text: Curved groups with clear gaps between, why: 'A gap helps DBSCAN, but k-means can draw only straight borders.' }
    - { text: Tight groups among stray points, why: 'Every stray point must join a cluster, and pulls at its mean.' }
  reason: One centre describes a cluster well only if the cluster is a ball around it.
  show: { screen: kmeans, data: blobs, settings: { kmeans.seeding: hierarchical }, step: end, view: Known classes }
  claims: [{ fact: agreement, above: 0.9 }, { fact: agreement, with: { data: stretched }, below: 0.8 }]

- id: kmeans-round-cost
  topics: [kmeans.cost]
  type: number
  prompt: There are 150 points, and k = 3. How many distances does one round of k-means measure?
  answer: 450
  wrong:
    - { answer: 150, why: 'To find its nearest centre, a point must try every one.' }
    - { answer: 11175, why: That is every pair of points. k-means measures only from points to centres. }
  reason: Every point is measured to every centre, so 150 × 3 = 450.
  show: &cost { screen: kmeans, data: blobs, settings: { kmeans.k: 3 }, step: 2, view: Cost }
  claims: [{ fact: points, is: 150 }, { fact: distancesPerRound, is: 450 }]

- id: kmeans-double-both
  topics: [kmeans.cost]
  type: choice
  prompt: You double the number of points, and keep k as it is. What happens to the work in one round?
  right: It doubles
  wrong:
    - { text: It quadruples, why: That would be so if points were compared with each other. }
    - { text: It stays the same, why: Every new point must be measured to every centre. }
    - { text: It is squared, why: 'The work is k × n, which is in proportion to n.' }
  reason: A round costs k × n distances. That it grows only in step with n is why k-means suits large data.
  show: *cost
  claims: [{ fact: distancesPerRound, is: 450 }, { fact: distancesPerRound, with: { settings: { data.count: 300 } }, is: 900 }]

- id: kmeans-how-many-rounds
  topics: [kmeans.cost]
  type: choice
  prompt: How many rounds does k-means need?
  right: Usually few, but at worst exponentially many
  wrong:
    - { text: 'Usually few, and at worst one per centre', why: Even with two centres it can take more than two rounds. }
    - { text: About as many as there are points in all, why: Three blobs of 150 points in all need only a handful. }
    - { text: 'One for each possible labelling, every time', why: That is only the bound which proves that it stops. }
  reason: Data can be built to make it crawl, but on ordinary data it settles quickly.
  show: { screen: kmeans, data: blobs, step: end, view: Cost }
  claims: [{ fact: points, is: 150 }, { fact: rounds, below: 10 }, { fact: rounds, scene: *finished, above: 2 }]

- id: kmeans-whole-cost
  topics: [kmeans.cost]
  type: number
  prompt: A run on 6 points with k = 2 takes 3 rounds, counting the last, in which nothing changes. How many distances does it measure?
  answer: 36
  wrong:
    - { answer: 12, why: That is one round. }
    - { answer: 24, why: The last round must measure too. That is how it finds that nothing changes. }
  reason: Points × centres × rounds is 6 × 2 × 3 = 36.
  show: { screen: kmeans, points: *six, settings: *start, step: end, view: Cost }
  claims: [{ fact: points, is: 6 }, { fact: rounds, is: 3 }, { fact: distances, is: 36 }]

- id: kmeans-near-border
  topics: [kmeans.hard]
  type: choice
  prompt: A point is very slightly nearer to centre 1 than to centre 2. How much does it count in the mean of centre 2?
  right: Not in the least
  wrong:
    - { text: Just under half, why: That is what a Gaussian mixture might give it. }
    - { text: Exactly half, why: Not even an exact tie is shared. }
    - { text: In full, why: It belongs to one cluster only. }
  reason: k-means makes **hard** assignments. A near miss counts for no more than a distant one.
  show:
    screen: kmeans
    points: &between [[1], [2], [3], [4.9], [7], [8], [9]]
    settings: { kmeans.k: 2, kmeans.seeding: hand, kmeans.centres: [2, 8] }
    step: 3
  claims: [{ fact: cluster, of: D, is: 1 }, { fact: centre, of: [2, x1], is: 8 }]

- id: kmeans-soft
  topics: [kmeans.hard]
  type: cloze
  prompt: k-means makes hard assignments. A Gaussian mixture shares each point among the clusters, so its assignments are ___.
  accept: [soft, fuzzy, probabilistic]
  reason: Each share is the chance that the point came from that cluster.
  show: &shared
    screen: kmeans
    points: *between
    settings: { kmeans.method: mixture, kmeans.k: 2, kmeans.seeding: hand, kmeans.centres: [2, 8] }
    step: 2
  claims: [{ fact: share, of: [D, 1], above: 0.5, below: 0.7 }]

- id: kmeans-shares-add-up
  topics: [kmeans.hard]
  type: number
  prompt: In a mixture of two Gaussians, 0.58 of point D belongs to the first. How much belongs to the second?
  answer: 0.42
  wrong: [{ answer: 0, why: That is what k-means would say. }]
  reason: A point's shares add up to one, so 0.42 is left.
  show: *shared
  claims: [{ fact: share, of: [D, 1], is: 0.58 }, { fact: share, of: [D, 2], is: 0.42 }]

- id: kmeans-what-soft-adds
  topics: [kmeans.hard]
  type: flip
  prompt: What can a Gaussian mixture tell you about a point that k-means cannot?
  answer: '**How sure** its label is. A point between two clusters is shared, while one deep inside belongs almost wholly to its own.'
  reason: In k-means both points just get a label, and look equally certain.
  show: *shared
  claims: [{ fact: share, of: [A, 1], above: 0.99 }, { fact: share, of: [D, 1], below: 0.7 }]
