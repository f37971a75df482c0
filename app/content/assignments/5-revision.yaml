title: Mixed revision
summary: One harder question on each of distances, k-means, hierarchies, DBSCAN and the liquid.
instructions: Try it first without your notes.
questions:
  - { exercise: basics.distance, level: 2, points: 2 }
  - { exercise: kmeans.changes, level: 2, points: 2 }
  - { exercise: hca.merge, level: 2, points: 2 }
  - { exercise: dbscan.roles, level: 2, points: 2 }
  - { exercise: lsm.fires, level: 2, points: 2 }
