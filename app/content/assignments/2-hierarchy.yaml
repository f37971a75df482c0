title: Hierarchies by hand
summary: Linkages, the next merge, updating the table, cutting a tree, and all of AGNES.
instructions: Read which linkage each question uses.
questions:
  - { exercise: hca.linkage, level: 1, points: 1 }
  - { exercise: hca.merge, level: 1, points: 2 }
  - { exercise: hca.row, level: 1, points: 2 }
  - { exercise: hca.cut, level: 1, points: 1 }
  - { exercise: hca.agnes, level: 1, points: 4 }
