- id: kmeans-what-moves
  topics: [kmeans.loop]
  type: choice
  prompt: During a run of k-means, what changes position?
  right: The centres only
  wrong:
    - { text: The points only, why: Points change label and never place., mistake: The points move }
    - { text: Points and centres, why: Points change label and never place., mistake: The points move }
  reason: The data never changes. **Centres** move, and points change label.
  show: { screen: kmeans, step: 3 }
- id: kmeans-move-to
  topics: [kmeans.loop]
  type: cloze
  prompt: After the points are assigned, each centre moves to the ___ of its points.
  accept: [mean, average, centroid]
  reason: The mean is the place with the least squared error.
- id: kmeans-round-cost
  topics: [kmeans.cost]
  type: number
  prompt: With 12 points and k = 3, how many distances does one assignment compare?
  answer: 36
  reason: Every point is measured against every centre.
