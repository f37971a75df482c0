title: k-means by hand
summary: Assign, move, measure the error, choose starting centres, and run it to the end.
instructions: Have paper and a calculator to hand.
questions:
  - { exercise: kmeans.assign, level: 1, points: 1 }
  - { exercise: kmeans.move, level: 1, points: 2 }
  - { exercise: kmeans.error, level: 1, points: 2 }
  - { exercise: kmeans.farthest, level: 1, points: 1 }
  - { exercise: kmeans.run, level: 1, points: 4 }
