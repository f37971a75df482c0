# The curriculum. Lessons, cards and exercises name these ids, and progress is stored under them.
- id: basics
  title: Clustering basics
  topics:
    - { id: basics.problem, title: What clustering is }
    - { id: basics.families, title: Flat or nested groups }
    - { id: basics.scale, title: Units and many columns }
    - { id: basics.validation, title: Scores and the truth }
    - { id: basics.uses, title: What it is used for }
- id: kmeans
  title: k-means
  topics:
    - { id: kmeans.loop, title: Assign and move }
    - { id: kmeans.centres, title: Centres and medoids }
    - { id: kmeans.mean, title: Why the mean }
    - { id: kmeans.converges, title: Why it stops }
    - { id: kmeans.stuck, title: Local optima }
    - { id: kmeans.seeding, title: Ways to start }
    - { id: kmeans.k, title: Choosing k }
    - { id: kmeans.limits, title: Where it fails }
    - { id: kmeans.cost, title: The cost of k-means }
    - { id: kmeans.hard, title: Hard and soft labels }
- id: hca
  title: Hierarchy
  topics:
    - { id: hca.agnes, title: Merging with AGNES }
    - { id: hca.diana, title: Splitting with DIANA }
    - { id: hca.linkage, title: The five linkages }
    - { id: hca.dendrogram, title: Reading a dendrogram }
    - { id: hca.mst, title: The spanning tree }
    - { id: hca.chaining, title: Chaining }
    - { id: hca.cost, title: The cost of a tree }
- id: dbscan
  title: DBSCAN
  topics:
    - { id: dbscan.points, title: 'Core, border and noise' }
    - { id: dbscan.growth, title: How a cluster grows }
    - { id: dbscan.contrast, title: Strengths and limits }
- id: lsm
  title: Liquid State Machines
  topics:
    - { id: lsm.parts, title: The four parts }
    - { id: lsm.neuron, title: A spiking neuron }
    - { id: lsm.liquid, title: The random liquid }
    - { id: lsm.memory, title: Fading memory }
    - { id: lsm.readout, title: Readouts }
    - { id: lsm.tasks, title: What it can do }
