title: DBSCAN by hand
summary: Neighbourhoods, core and border points, growing a cluster, and a whole run.
instructions: A point counts as its own neighbour.
questions:
  - { exercise: dbscan.neighbours, level: 1, points: 1 }
  - { exercise: dbscan.roles, level: 1, points: 2 }
  - { exercise: dbscan.grow, level: 1, points: 2 }
  - { exercise: dbscan.reach, level: 1, points: 1 }
  - { exercise: dbscan.run, level: 1, points: 4 }
