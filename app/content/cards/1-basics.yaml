# docs/content.md describes these files. New cards are met topic by topic, and within a topic as they are written.

- id: basics-what-is-given
  topics: [basics.problem]
  type: choice
  prompt: You want to cluster some songs. What must you have before you can start?
  right: A way to say how far apart two songs are
  wrong:
    - text: A few songs whose groups are well known
      why: Learning from known groups is classification. Clustering is given no labels at all.
    - text: A pair of coordinates for every song
      why: Coordinates are one way to get distances, but a table of distances will do without them.
    - text: The true number of groups of songs
      why: Some methods ask you to choose a number, but nobody need know a true one.
  reason: Clustering groups unlabelled objects, and all it knows of them is a **distance**. Near means similar.
  show:
    screen: hierarchy
    distances: &songs [[0, 3, 7, 11], [3, 0, 6, 9], [7, 6, 0, 4], [11, 9, 4, 0]]
    settings: { hierarchy.k: 2 }
    step: end
  claims: [{ fact: together, of: [A, B], is: 1 }, { fact: together, of: [C, D], is: 1 }]

- id: basics-euclidean
  topics: [basics.problem]
  type: number
  prompt: What is the Euclidean distance between A (1, 2) and B (4, 6)?
  picture: { screen: hierarchy, points: &pair [[1, 2], [4, 6]] }
  answer: 5
  wrong:
    - { answer: 7, why: 'That adds the differences, which is the Manhattan distance.' }
    - { answer: 25, why: That is the squared distance. Take its square root. }
  reason: The differences are 3 and 4, and the straight line is √(3² + 4²) = 5.
  show: { screen: hierarchy, points: *pair, step: 1 }
  claims: [{ fact: distance, of: [A, B], is: 5 }, { fact: arithmetic, of: 4-1, is: 3 }]

- id: basics-symmetric
  topics: [basics.problem]
  type: cloze
  prompt: From A to B is always as far as from B to A. In one word, a distance is ___.
  accept: [symmetric, symmetrical]
  reason: So a table of distances is its own mirror image, and each pair need be measured only once.
  show: { screen: hierarchy, distances: *songs, view: Distances between clusters }
  claims: [{ fact: distance, of: [A, C], is: { fact: distance, of: [C, A] } }]

- id: basics-or-classification
  topics: [basics.problem]
  type: flip
  prompt: How does clustering differ from classification?
  answer: Classification learns from examples that have labels. Clustering has **no labels**, and finds groups from the distances alone.
  reason: That is why it is called unsupervised. It will even offer groups where there are none.
  show: { screen: kmeans, data: uniform, step: end }
  claims: [{ fact: clusters, is: 3 }]

- id: basics-which-family
  topics: [basics.families]
  type: choice
  prompt: A biologist wants to see which species form groups, and which of those groups form larger ones. What suits her?
  right: Hierarchical clustering
  wrong:
    - text: k-means with a large k
      why: That gives many small groups, but says nothing of how they belong together.
    - text: DBSCAN with a small eps
      why: One run of DBSCAN gives one flat grouping.
    - text: k-means with many restarts
      why: Restarts look for a better flat grouping. They do not nest.
  reason: A hierarchy gives **nested** groups, so it also shows how the clusters relate.
  show: { screen: hierarchy, step: end }
  claims: [{ fact: clusters, is: 3 }, { fact: clusters, with: { settings: { hierarchy.k: 5 } }, is: 5 }]

- id: basics-nested-cuts
  topics: [basics.families]
  type: choice
  prompt: You cut one tree into three clusters, and then into two. What is sure to be true?
  right: Two of the three become one
  wrong:
    - text: The smallest is shared among the others
      why: A tree never breaks a cluster up on the way to the top.
    - text: The two new clusters are of equal size
      why: A tree pays no heed to balance. One cluster may be a single point.
    - text: Any point may get new companions
      why: That can happen when you run k-means again with another k, but not in a tree.
  reason: Each level of a hierarchy is made by joining clusters of the level below. The groupings are **nested**.
  show: { screen: hierarchy, points: [[1], [2], [5], [7], [13]], settings: { hierarchy.k: 2 }, step: end }
  claims:
    - { fact: together, of: [A, B, C, D], is: 1 }
    - { fact: together, of: [B, C], with: { settings: { hierarchy.k: 3 } }, is: 0 }

- id: basics-partition
  topics: [basics.families]
  type: cloze
  prompt: k-means puts every point in exactly one of k groups, with no groups inside groups. Such a flat grouping is called a ___.
  accept: [partition, partitioning]
  reason: Partitioning methods give one flat grouping. Hierarchical methods give a whole family of nested ones.
  show: { screen: kmeans, step: end }
  claims: [{ fact: clusters, is: 3 }, { fact: noise, is: 0 }]

- id: basics-change-of-mind
  topics: [basics.families]
  type: flip
  prompt: You clustered into three groups, and now want five. What must you do with k-means, and what with a hierarchy?
  answer: k-means must **run again**. The tree only needs **cutting lower**.
  reason: One tree holds a grouping for every number of clusters.
  show: { screen: hierarchy, settings: { hierarchy.k: 5 }, step: end }
  claims: [{ fact: clusters, is: 5 }]

- id: basics-grams
  topics: [basics.scale]
  type: choice
  prompt: Penguins are clustered by bill length in millimetres and body mass in grams, just as measured. What decides the clusters?
  right: Body mass, almost alone
  wrong:
    - text: Bill length, almost alone
      why: Bills differ by a few millimetres, and masses by hundreds of grams. A distance sees only the numbers.
    - text: Both, in equal measure
      why: They count equally only once they have the same spread.
    - text: Whichever tells species apart
      why: The algorithm never sees the species.
  reason: The column with the largest spread of numbers swamps the rest. **Standardising** gives each the same say.
  show:
    screen: compare
    data: penguins
    panes:
      - { algorithm: kmeans, settings: { data.standardise: false, kmeans.seeding: hierarchical } }
      - { algorithm: kmeans, settings: { data.standardise: true, kmeans.seeding: hierarchical } }
    step: end
  claims: [{ fact: agreement, pane: A, below: { fact: agreement, pane: B } }]

- id: basics-change-units
  topics: [basics.scale]
  type: choice
  prompt: Heights are changed from metres to centimetres, while weights stay in kilograms. Can the clusters change?
  right: Yes, as height now counts for far more
  wrong:
    - text: No, as the people are just the same
      why: The people are the same, but the distances between them are not.
    - text: No, as every distance grows by one factor
      why: That would be so if every column were scaled. Here only one is.
    - text: Yes, as weight now counts for far more
      why: It is the differences in height that have become a hundred times larger.
  reason: In metres, A and B are the closest pair, as they weigh nearly the same. In centimetres A and C are, as they are nearly as tall.
  show:
    screen: hierarchy
    points: [[160, 60], [190, 62], [162, 75], [188, 78]]
    columns: [Height (cm), Weight (kg)]
    step: 1
  claims:
    - { fact: together, of: [A, C], is: 1 }
    - { fact: together, of: [A, B], with: { points: [[1.6, 60], [1.9, 62], [1.62, 75], [1.88, 78]] }, is: 1 }

- id: basics-standardise
  topics: [basics.scale]
  type: number
  prompt: A column has mean 50 and standard deviation 10. What does the value 30 become when the column is standardised?
  answer: -2
  wrong:
    - { answer: 2, why: 'The value is below the mean, so the sign matters.' }
    - { answer: -20, why: Now divide by the standard deviation. }
    - { answer: 3, why: Take away the mean before you divide. }
  reason: Take away the mean and divide by the standard deviation, so (30 − 50) / 10 = −2.
  show:
    screen: kmeans
    points: [[30, 1], [50, 2], [50, 3], [50, 4], [50, 5], [50, 6], [50, 7], [70, 8]]
    settings: { data.standardise: true }
  claims: [{ fact: deviation, of: x, is: 10 }, { fact: arithmetic, of: (30-50)/10, is: -2 }]

- id: basics-many-columns
  topics: [basics.scale]
  type: flip
  prompt: Data with four columns is drawn in two. Two points look close, yet are in different clusters. Is something wrong?
  answer: Not at all. The clustering uses **all the columns**, and the points may be far apart in those that are not drawn.
  reason: A flat picture of many columns is a shadow. It can make far points look near.
  show:
    screen: kmeans
    points: [[1, 1, 0, 0], [4, 3, 1, 0], [2, 5, 0, 1], [1, 2, 9, 9], [5, 3, 9, 8], [3, 5, 8, 9]]
    settings: { kmeans.k: 2, kmeans.seeding: farthest, view.projection: columns }
    step: end
  claims: [{ fact: columns, is: 4 }, { fact: together, of: [A, D], is: 0 }, { fact: together, of: [A, B, C], is: 1 }]

- id: basics-moons-score
  topics: [basics.validation]
  type: choice
  prompt: On two moons, DBSCAN finds each moon and k-means cuts across them. Which has the higher silhouette?
  picture: { screen: kmeans, data: moons }
  right: k-means, as its clusters are more compact
  wrong:
    - text: DBSCAN, as its clusters are the true ones
      why: The silhouette never sees the truth. It sees only distances.
    - text: DBSCAN, as there is a gap between its clusters
      why: The tip of a moon is nearer to much of the other moon than to its own far end.
    - text: Neither, as both have two clusters
      why: The silhouette depends on which points are together, not only on how many clusters there are.
  reason: The silhouette rewards round, compact clusters, so here it prefers the wrong answer. **A score is not the truth.**
  show:
    screen: compare
    data: moons
    panes: [{ algorithm: kmeans, settings: { kmeans.k: 2 } }, { algorithm: dbscan }]
    step: end
  claims:
    - { fact: silhouette, pane: A, above: { fact: silhouette, pane: B } }
    - { fact: agreement, pane: B, above: 0.95 }
    - { fact: agreement, pane: A, below: 0.6 }

- id: basics-silhouette-value
  topics: [basics.validation]
  type: number
  prompt: On average a point is 2 from the rest of its own cluster, and 8 from the nearest other cluster. What is its silhouette?
  answer: 0.75
  wrong:
    - { answer: 0.25, why: That is the ratio of the two. Start from their difference. }
    - { answer: -0.75, why: 'It is nearer to its own cluster, so its silhouette is positive.' }
    - { answer: 3, why: Divide by the larger of the two. }
  reason: The silhouette is (b − a) / max(a, b), which is (8 − 2) / 8 = 0.75.
  show:
    screen: hierarchy
    points: [[1], [3], [8], [10]]
    settings: { hierarchy.k: 2 }
    step: end
    view: Silhouette
  claims: [{ fact: within, of: A, is: 2 }, { fact: between, of: A, is: 8 }, { fact: silhouette, of: A, is: 0.75 }]

- id: basics-negative-silhouette
  topics: [basics.validation]
  type: choice
  prompt: What does a negative silhouette say about a point?
  right: On average, another cluster is nearer to it
  wrong:
    - text: It is far away from every one of the clusters
      why: A point that is equally far from two clusters scores about zero.
    - text: It is the only point in its cluster
      why: A point that is alone is given zero.
    - text: It has certainly been put in the wrong cluster
      why: On a ring or a moon, rightly placed points can score below zero.
  reason: The silhouette compares the mean distance to its own cluster with that to the nearest other. It is a warning, not a verdict.
  show: { screen: dbscan, data: rings, step: end, view: Silhouette }
  claims: [{ fact: agreement, above: 0.95 }, { fact: silhouette, below: 0.25 }]

- id: basics-groups-from-nothing
  topics: [basics.validation]
  type: flip
  prompt: k-means returns three tidy clusters. Does that show that the data has three groups?
  answer: No. It returns as many clusters as you ask for, even from points that are **spread evenly**.
  reason: Look at the picture, try other values of k, and check the groups against something that the algorithm did not see.
  show: { screen: kmeans, data: uniform, step: end, view: Choosing k }
  claims: [{ fact: clusters, is: 3 }, { fact: silhouette, below: 0.5 }]

- id: basics-which-job
  topics: [basics.uses]
  type: choice
  prompt: Which of these is a job for clustering?
  right: Finding what kinds of shopper a shop has
  wrong:
    - text: Sorting mail, given examples of spam
      why: The groups are known and labelled beforehand, so that is classification.
    - text: Predicting next month's sales figures
      why: That predicts a number, which is regression.
    - text: Ranking shoppers by what they spend
      why: That is only sorting on one column.
  reason: Nobody knows the kinds beforehand. Clustering proposes **segments**, and their profiles say what each is like.
  show: &customers { screen: kmeans, data: customers, settings: { kmeans.k: 4 }, step: end, view: Cluster profiles }
  claims: [{ fact: agreement, above: 0.9 }]

- id: basics-patients
  topics: [basics.uses]
  type: choice
  prompt: Patients are clustered to see whether their measurements group them by illness. What is done with the diagnoses?
  right: They are held back, to check the clusters
  wrong:
    - text: They are added to the data as a column
      why: Then the clusters would match them because they were told to, which shows nothing.
    - text: They are used to place the starting centres
      why: That leaks the answer into the clustering.
    - text: They are used to correct each merge as it is made
      why: Clustering takes no corrections. It sees only distances.
  reason: If groups found **without** the diagnoses agree with them, the measurements really do carry the illness.
  show: { screen: hierarchy, data: patients, settings: { hierarchy.k: 4 }, step: end, view: Known classes }
  claims: [{ fact: agreement, above: 0.8 }]

- id: basics-voice
  topics: [basics.uses]
  type: flip
  prompt: Clustering can help to separate a voice from noise. What are the points, and what is done with the clusters?
  answer: Each point is a **short frame of sound**, described by such things as its loudness. The frames in the noisy cluster are muted.
  reason: Anything can be clustered once it is described by numbers. This quietens the pauses, but leaves the noise under the voice.
  show: { screen: kmeans, data: voice, settings: { kmeans.k: 2 }, step: end, view: Listen }
  claims: [{ fact: agreement, above: 0.6 }]

- id: basics-segments
  topics: [basics.uses]
  type: cloze
  prompt: Dividing customers into groups that behave alike, so as to treat each group differently, is called customer ___.
  accept: [segmentation, segmenting]
  reason: The algorithm only numbers the segments. A person reads their profiles and names them.
  show: *customers
  claims: [{ fact: clusters, is: 4 }]
