id: linkage
title: How far apart are two groups?
summary: There are five good answers, and each grows a different tree.
minutes: 9
topics: [hca.linkage, hca.chaining]
cover: 7
pages:
  - title: The nearest pair
    scene:
      screen: hierarchy
      title: Two pairs
      points: [[1, 1], [1, 4], [5, 1], [7, 1]]
      settings: { hierarchy.linkage: single }
      step: 2
    controls: [steps]
    text: |
      How far is Britain from France? Coast to coast, or middle to middle? A rule for the distance between two clusters is called a **linkage**.
      **Single linkage** goes coast to coast. It takes the nearest pair, with one point from each cluster.
    task: Press **Next** to merge the two clusters.
    becomes: { step: 3 }
    then: The nearest pair is A and C, so the height is 4. B and D had no say at all.
    claims:
      - { fact: height, is: 4 }
      - { fact: distance, of: [A, C], is: 4 }

  - title: The farthest pair
    scene: { step: 2, settings: { hierarchy.linkage: complete } }
    text: '**Complete linkage** is the cautious opposite. It takes the farthest pair, so two clusters are close only if all their points are.'
    predict:
      prompt: Which pair decides the distance now?
      right: B and D
      wrong:
        - { text: A and D, why: They are 6 apart. One pair is farther. }
        - { text: A and B, why: They are in the same cluster. We need one point from each. }
    becomes: { step: 3 }
    then: B and D are 6.71 apart. Because it looks at the worst case, complete linkage keeps clusters compact. But one outlier can sway it.
    claims:
      - { fact: height, is: 6.71 }
      - { fact: distance, of: [B, D], is: 6.71 }
      - { fact: distance, of: [A, D], is: 6 }

  - title: Every pair
    scene: { step: 2, settings: { hierarchy.linkage: average } }
    text: |
      **Average linkage** gives every pair a say, so one outlier sways it less. The four distances from one cluster to the other are 4, 5, 6 and 6.71.
      You might also measure between the two clusters' means. Those are 5.22 apart.
    predict:
      prompt: What does average linkage give?
      right: 5.43, the mean of the distances
      wrong:
        - text: 5.22, the distance between the means
          why: It sounds like the same thing, but it is another linkage.
          mistake: Average linkage is the distance between the means
        - { text: '21.71, the total of the distances', why: Divide by the number of pairs. }
    becomes: { step: 3 }
    then: Measure first and then average, and you get 21.71 / 4 = 5.43. Average first and then measure, and you get 5.22. That is **centroid linkage**.
    claims:
      - { fact: height, is: 5.43 }
      - { fact: distance, of: [B, C], is: 5 }
      - { fact: distance, of: [A, D], is: 6 }
      - { fact: distance, of: [B, D], is: 6.71 }
      - { fact: arithmetic, of: 4 + 5 + 6 + 6.71, is: 21.71 }
      - { fact: linkage, of: [centroid, [A, B], [C, D]], is: 5.22 }

  - title: The least harm
    controls: [hierarchy.linkage]
    text: The fifth rule thinks like k-means. Any merge adds to the error, since two means are replaced by one. **Ward linkage** picks the merge that adds least.
    task: Choose **Centroid** to see the two means, and then **Ward**.
    becomes: { settings: { hierarchy.linkage: ward } }
    then: Ward tends to give round clusters of similar size. Like centroid linkage it needs means, so it works only with Euclidean distance.

  - title: A tree that grows downwards
    scene:
      new: true
      screen: hierarchy
      title: A triangle
      points: [[1, 1], [5, 1], [3, 4.5]]
      settings: { hierarchy.linkage: centroid, hierarchy.k: 1 }
      step: 1
    view: Dendrogram
    text: Centroid linkage has a quirk. A and B were the closest pair, and have merged at height 4. Their mean is halfway between them, at (3, 1).
    predict:
      prompt: C is at (3, 4.5). At what height does it join them?
      answer: 3.5
      wrong:
        - { answer: 4.03, why: That is its distance to A or to B. Measure to their mean. }
    becomes: { step: 2 }
    then: The later merge is lower than the earlier one! This is an **inversion**, and it makes the tree hard to cut. The other four linkages never do it.
    claims:
      - { fact: height, of: [A, B], is: 4 }
      - { fact: height, is: 3.5 }
      - { fact: distance, of: [A, C], is: 4.03 }
      - { fact: inversions, is: 1 }

  - title: Stepping stones
    scene: { new: true, screen: hierarchy, data: bridge, settings: { hierarchy.linkage: single, hierarchy.k: 2 } }
    narration: false
    text: Two clumps are joined by a thin line of points. Single linkage needs only one close pair to merge two clusters, however unlike the rest may be.
    predict:
      prompt: We cut its tree into two clusters. What do we get?
      right: Both clumps in one, and a scrap in the other
      wrong:
        - { text: One clump in each of the two clusters, why: 'Every step along the bridge is short, so it is crossed early.' }
        - { text: 'The bridge in one, and the clumps in the other', why: The clumps can only reach each other by the bridge. }
    becomes: { step: end }
    then: It has crossed the bridge one short step at a time. This is **chaining**. It helps with long, winding shapes, but here it spoils the answer.
    claims:
      - { fact: smallest, below: 5 }

  - title: Side by side
    scene:
      new: true
      screen: compare
      data: bridge
      panes:
        - { algorithm: agnes, settings: { hierarchy.linkage: single } }
        - { algorithm: agnes, settings: { hierarchy.linkage: complete } }
        - { algorithm: agnes, settings: { hierarchy.linkage: average } }
        - { algorithm: agnes, settings: { hierarchy.linkage: ward } }
      step: end
    narration: false
    text: |
      Here are the same points under four linkages. Only single linkage is fooled by the bridge.
      That does not make it the worst. Give it two rings or two spirals, and it follows them round while the others cut across.
      Choosing a linkage means saying what shape you expect a cluster to have.
    claims:
      - { fact: agreement, pane: A, below: 0.1 }
      - { fact: agreement, pane: B, above: 0.7 }
      - { fact: agreement, pane: C, above: 0.7 }
      - { fact: agreement, pane: D, above: 0.7 }
      - { fact: agreement, pane: A, is: 1, with: { data: rings } }
      - { fact: agreement, pane: A, is: 1, with: { data: spirals } }
      - { fact: agreement, pane: D, below: 0.3, with: { data: rings } }
exercise: { kind: hca.linkage }
recap:
  - Single linkage takes the nearest pair, and can chain. Complete takes the farthest, and keeps clusters compact.
  - Average linkage is the mean of all the distances. Centroid is the distance between the means, and can invert.
  - Ward makes the merge that adds least to the error.
