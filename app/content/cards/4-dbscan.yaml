- id: dbscan-three-kinds
  topics: [dbscan.points]
  type: flip
  prompt: What makes a point **core**, **border** or **noise**?
  answer: |
    A **core** point has at least minPts points within eps, counting itself.
    A **border** point is not core, but is within eps of a core point.
    Any other point is **noise**.
  reason: Here the four points of the square are core, E is border, and F and G are noise.
  show: &tail
    screen: dbscan
    points: &tailed [[1, 1], [2, 1], [1, 2], [2, 2], [3, 3], [4, 4], [7, 1]]
    settings: &usual { dbscan.eps: 1.5, dbscan.minPts: 4 }
    step: end
  claims: [{ fact: core, is: 4 }, { fact: border, of: E, is: 1 }, { fact: noise, is: 2 }]

- id: dbscan-counts-itself
  topics: [dbscan.points]
  type: choice
  prompt: minPts is 3. Point A has exactly two other points within eps. What is A?
  right: Core, as it counts itself too
  wrong:
    - text: Border, as it is one point short
      why: A point is within eps of itself. Each of these three has two others near, and all are core.
      mistake: minPts leaves out the point itself
      picture: &trio
        screen: dbscan
        points: [[1, 1], [2, 1], [1, 2], [5, 3]]
        settings: { dbscan.eps: 1.5, dbscan.minPts: 3 }
        step: end
    - text: Noise, as it is one point short
      why: A point is within eps of itself. Each of these three has two others near, and all are core.
      mistake: minPts leaves out the point itself
      picture: *trio
    - text: Core only if those two are core
      why: Whether a point is core depends on its own count and nothing else.
  reason: A point's neighbourhood **includes the point**, so A has 3 neighbours.
  show: *trio
  claims: [{ fact: neighbours, of: A, is: 3 }, { fact: core, is: 3 }]

- id: dbscan-border-belongs
  topics: [dbscan.points]
  type: choice
  prompt: What is a border point's place in a cluster?
  right: It belongs, but cannot bring others in
  wrong:
    - text: It lies just outside, and counts as noise
      why: E is a border point, and has the cluster's colour. F and G are what noise looks like.
      mistake: Border points are outside the cluster
      picture: *tail
    - text: It belongs, and brings its neighbours in
      why: F is a neighbour of the border point E, and is still noise.
      picture: *tail
    - text: It belongs to every cluster near it
      why: It gets one label, from the first cluster to reach it.
  reason: A border point is a full member. But a cluster grows only through **core** points, so it ends there.
  show: *tail
  claims: [{ fact: border, of: E, is: 1 }, { fact: together, of: [A, E], is: 1 }, { fact: noise, of: F, is: 1 }]

- id: dbscan-count-neighbours
  topics: [dbscan.points]
  type: number
  prompt: With eps = 1.5, how many neighbours does D have, as DBSCAN counts them?
  picture: &bare { screen: dbscan, points: *tailed, settings: *usual }
  answer: 5
  wrong:
    - { answer: 4, why: Did you count D itself?, mistake: minPts leaves out the point itself }
    - { answer: 3, why: 'A diagonal step is 1.41, which is within eps.' }
  reason: B and C are 1 away, A and E are 1.41 away, and D counts itself. That makes 5.
  show: *tail
  claims:
    - { fact: neighbours, of: D, is: 5 }
    - { fact: distance, of: [D, E], is: 1.41 }
    - { fact: distance, of: [D, B], is: 1 }

- id: dbscan-least-size
  topics: [dbscan.points, dbscan.growth]
  type: choice
  prompt: With minPts = 4, can a cluster end up with only three points?
  right: Yes, if another took a border point first
  wrong:
    - text: No, as minPts is the least size of a cluster
      why: Here minPts is 4, and E, F and G are a cluster. E is core thanks to D, which the other cluster had claimed.
      mistake: minPts is the least size of a cluster
      picture: &robbed
        screen: dbscan
        points: [[2, 2], [1, 2], [2, 3], [3, 2], [4, 2], [5, 2], [4, 3]]
        settings: { dbscan.eps: 1, dbscan.minPts: 4 }
        step: end
    - text: Yes, if none of the three is a core point
      why: Every cluster starts from a core point.
    - text: No, as small clusters become noise
      why: Here minPts is 4, and E, F and G stay a cluster. Nothing checks its size.
      mistake: minPts is the least size of a cluster
      picture: *robbed
  reason: minPts says when a point is **core**. Its neighbours count towards that even if another cluster has claimed them.
  show: *robbed
  claims: [{ fact: size, of: E, is: 3 }, { fact: core, of: E, is: 1 }, { fact: together, of: [A, D], is: 1 }]

- id: dbscan-raise-minpts
  topics: [dbscan.points]
  type: choice
  prompt: You raise minPts, and leave eps alone. What can happen?
  right: Core points can become border or noise
  wrong:
    - { text: Noise points can become border or core, why: 'The test has become harder, so no point can newly pass it.' }
    - { text: Each point can gain more neighbours, why: Neighbours depend on eps alone. }
    - { text: Separate clusters can join to make one, why: 'With fewer core points there are fewer links, never more.' }
  reason: A higher minPts asks for **denser** places. Going from 4 to 5 here leaves only D as core.
  show: { screen: dbscan, points: *tailed, settings: { dbscan.eps: 1.5, dbscan.minPts: 5 }, step: end }
  claims: [{ fact: core, is: 1 }, { fact: core, of: D, is: 1 }, { fact: core, scene: *tail, is: 4 }]

- id: dbscan-grows-through
  topics: [dbscan.growth]
  type: cloze
  prompt: A cluster takes in every neighbour of each of its ___ points, and grows in no other way.
  accept: [core]
  wrong: [{ text: border, why: 'A border point joins, but its neighbours do not follow.' }]
  reason: So any two members are linked by a chain of core points, each within eps of the next.
  show: { screen: dbscan, points: *tailed, settings: *usual, step: 2, view: Queue }
  claims: [{ fact: noise, of: F, with: { step: end }, is: 1 }, { fact: cluster, of: E, with: { step: end }, is: 1 }]

- id: dbscan-beyond-border
  topics: [dbscan.growth]
  type: choice
  prompt: eps is 1.5 and minPts is 4. F is within eps of E, and E is in the cluster. What becomes of F?
  picture: *bare
  right: It is noise
  wrong:
    - { text: It is border, why: 'A border point needs a core neighbour, and E is not core.' }
    - { text: It is core, why: 'F has only 2 neighbours, itself and E.' }
    - { text: It starts a cluster, why: Only a core point can start one. }
  reason: E has only 3 neighbours, so it is a border point, and the cluster **stops** there.
  show: *tail
  claims: [{ fact: noise, of: F, is: 1 }, { fact: neighbours, of: E, is: 3 }, { fact: neighbours, of: F, is: 2 }]

- id: dbscan-noise-for-now
  topics: [dbscan.growth]
  type: choice
  prompt: DBSCAN looks at A first, finds too few neighbours, and marks it as noise. Can that change?
  right: Yes, it may become a border point
  wrong:
    - { text: 'Yes, it may become a core point', why: 'Its neighbours have been counted, and that count never changes.' }
    - { text: 'No, each point is settled just once', why: A core point that is examined later may have A as a neighbour. }
    - { text: 'No, unless it is made to start again', why: 'The same run can claim it, with no fresh start.' }
  reason: Early noise is only noise **for now**. If a core point turns out to be within eps, its cluster claims it.
  show:
    screen: dbscan
    points: [[3, 3], [1, 1], [2, 1], [1, 2], [2, 2]]
    settings: *usual
    step: 1
  claims: [{ fact: border, of: A, is: 0 }, { fact: border, of: A, with: { step: end }, is: 1 }]

- id: dbscan-shared-border
  topics: [dbscan.growth]
  type: number
  prompt: eps is 1.5 and minPts is 4. E is within eps of both D and F. How many clusters are there?
  picture:
    screen: dbscan
    points: &bowtie [[1, 1], [1, 2], [2, 1], [2, 2], [3, 3], [4, 4], [4, 5], [5, 4], [5, 5]]
  answer: 2
  wrong: [{ answer: 1, why: Count the neighbours of E. Can a cluster grow through it? }]
  reason: E has only 3 neighbours, so it is not core and links nothing. It joins whichever cluster reaches it first.
  show: &shared { screen: dbscan, points: *bowtie, settings: *usual, step: end }
  claims: [{ fact: clusters, is: 2 }, { fact: neighbours, of: E, is: 3 }, { fact: shared, of: E, is: 1 }]

- id: dbscan-order
  topics: [dbscan.growth]
  type: choice
  prompt: You shuffle the rows and run DBSCAN again. Apart from the numbering of the clusters, what can change?
  right: Which cluster a border point joins
  wrong:
    - { text: Which of the points are core points, why: 'That is a count of neighbours, which no order can change.' }
    - { text: Which of the points end up as noise, why: 'Noise has no core neighbour, whatever the order.' }
    - { text: How many clusters there are, why: The links between core points settle that. }
  reason: A border point within reach of two clusters goes to the **first** that reaches it. Nothing else depends on order.
  show: *shared
  claims:
    - { fact: together, of: [D, E], is: 1 }
    - fact: together
      of: [D, E]
      with:
        points: [[5, 5], [5, 4], [4, 5], [4, 4], [3, 3], [2, 2], [2, 1], [1, 2], [1, 1]]
        names: [I, H, G, F, E, D, C, B, A]
      is: 0

- id: dbscan-far-yet-together
  topics: [dbscan.growth]
  type: flip
  prompt: Two points are many times eps apart. How can they be in the same cluster?
  answer: Through a **chain of core points**, each within eps of the next.
  reason: eps limits one step, not the size of a cluster. That is how a cluster can take any shape.
  show: { screen: dbscan, points: [[1], [2], [3], [4], [5], [6], [7], [8]], settings: { dbscan.eps: 1, dbscan.minPts: 3 }, step: end }
  claims: [{ fact: together, of: [A, H], is: 1 }, { fact: distance, of: [A, H], is: 7 }]

- id: dbscan-uses-distance
  topics: [dbscan.contrast]
  type: choice
  prompt: DBSCAN is called density-based. What part does distance play in it?
  right: It decides which points are neighbours
  wrong:
    - text: None, as density has taken its place
      why: These points were a cluster until every distance was doubled. With the same eps, all are now noise.
      mistake: DBSCAN ignores distance
      picture: &doubled
        screen: dbscan
        points: [[2, 2], [4, 2], [2, 4], [4, 4], [6, 6], [8, 8], [14, 2]]
        settings: *usual
        step: end
    - text: It picks the centre a point joins
      why: DBSCAN has no centres.
    - text: It limits the width of any cluster
      why: A cluster can be any number of steps long.
  reason: Density **is** a count of the points within a distance, eps. So units and scaling matter as much here as anywhere.
  show: *doubled
  claims: [{ fact: noise, is: 7 }, { fact: clusters, scene: *tail, is: 1 }]

- id: dbscan-no-k
  topics: [dbscan.contrast]
  type: flip
  prompt: Name three things that DBSCAN can do and k-means cannot.
  answer: |
    It finds the **number** of clusters for itself.
    It follows clusters of **any shape**.
    It leaves stray points out, as **noise**.
  reason: The price is that you must choose eps and minPts, and one density must suit every cluster.
  show:
    screen: compare
    data: rings
    panes: [{ algorithm: kmeans, settings: { kmeans.k: 2 } }, { algorithm: dbscan }]
    step: end
  claims: [{ fact: agreement, pane: B, above: 0.95 }, { fact: agreement, pane: A, below: 0.1 }]

- id: dbscan-struggles
  topics: [dbscan.contrast]
  type: choice
  prompt: Which data gives DBSCAN the most trouble?
  right: Two tight groups near a loose one
  wrong:
    - { text: Two long arms wound around one another, why: It follows any shape that has a gap around it. }
    - { text: Two round groups among many stray points, why: It calls the strays noise. }
    - { text: 'One ring inside another, with the same mean', why: It uses no means. }
  reason: There is only **one eps**. A small one turns the loose group into noise, and a large one joins the tight groups.
  show: { screen: dbscan, data: densities, step: end }
  claims: [{ fact: noise, above: 15 }, { fact: clusters, with: { settings: { dbscan.eps: 1.5 } }, below: 3 }]

- id: dbscan-k-distance
  topics: [dbscan.contrast]
  type: choice
  prompt: Each point's distance to its minPts-th nearest neighbour is plotted in rising order. Where is a good eps?
  right: At the bend, where it turns steeply up
  wrong:
    - { text: 'At the top, so that it takes in every point', why: 'Then even the strays are core, and clusters run together.' }
    - { text: 'At the bottom, where it is at its flattest', why: Then hardly any point is core. }
    - { text: 'Halfway along, at the middle value', why: 'Then half of the points fail to be core, many of them deep inside clusters.' }
  reason: Points below the line at eps are core. The flat part is the clusters, and the steep part is the strays.
  show: &knee { screen: dbscan, data: outliers, step: end }
  claims: [{ fact: clusters, is: 2 }, { fact: noise, above: 3, below: 30 }]

- id: dbscan-huge-eps
  topics: [dbscan.contrast]
  type: number
  prompt: There are 7 points, minPts is 4, and eps is larger than any distance between them. How many clusters are there?
  answer: 1
  wrong: [{ answer: 7, why: Every point is now a neighbour of every other. }]
  reason: Every point is core and reaches all the others. A tiny eps goes wrong the other way, and makes everything noise.
  show: { screen: dbscan, points: *tailed, settings: { dbscan.eps: 7, dbscan.minPts: 4 }, step: end }
  claims: [{ fact: clusters, is: 1 }, { fact: core, is: 7 }, { fact: noise, with: { settings: { dbscan.eps: 0.5 } }, is: 7 }]

- id: dbscan-noise-name
  topics: [dbscan.contrast]
  type: cloze
  prompt: k-means must put a far outlier in some cluster. DBSCAN can label it as ___ instead.
  accept: [noise, a noise point, noise point]
  reason: So an outlier has no pull on any cluster, and finding outliers can be the whole purpose of a run.
  show: *knee
  claims: [{ fact: noise, above: 3 }]
