id: error
title: Why k-means stops
summary: One number goes down at every step. It explains the mean, and the ending.
minutes: 8
topics: [kmeans.mean, kmeans.converges, kmeans.cost]
cover: 1
pages:
  - title: Keeping score
    scene:
      screen: kmeans
      title: Three houses
      points: [[1, 1], [2, 1], [6, 1]]
      settings: { kmeans.k: 1, kmeans.seeding: hand, kmeans.centres: [5, 1] }
      step: 2
    text: |
      How good is a centre? Take each point's distance to it, square that, and add them all up. The total is the **error**. Lower is better.
      Squaring makes one long walk count for more than several short ones.
    predict:
      prompt: The points are at 1, 2 and 6 along a street, and the centre is at 5. What is the error?
      answer: 26
      wrong:
        - { answer: 8, why: That adds the distances. Square each one first. }
        - { answer: 64, why: 'Square each distance, and only then add.' }
    then: The distances are 4, 3 and 1, so the error is 16 + 9 + 1 = 26.
    claims:
      - { fact: error, is: 26 }
      - { fact: toCentre, of: [A, 1], is: 4 }
      - { fact: toCentre, of: [B, 1], is: 3 }
    given: [8, 64, 16, 9]

  - title: The best place to stand
    text: We can do better than that. The centre may go anywhere along the street.
    predict:
      prompt: Where is the error lowest?
      right: At 3, the mean of the points
      wrong:
        - { text: 'At 2, on the middle point', why: 'There it is 17, as C is far away and its distance is squared.' }
        - { text: 'At 3.5, halfway between the ends', why: 'Close: 14.75. But that forgets B.' }
    becomes: { step: 3 }
    then: At the mean the error is 4 + 1 + 9 = 14, and no place beats it. This is true of any points, and it is why k-means moves its centres to the means.
    claims:
      - { fact: centre, of: [1, x], is: 3 }
      - { fact: error, is: 14 }
      - { fact: error, is: 17, with: { step: 2, settings: { kmeans.centres: [2, 1] } } }
      - { fact: error, is: 14.75, with: { step: 2, settings: { kmeans.centres: [3.5, 1] } } }
    given: [4, 9]

  - title: Try to beat it
    scene:
      new: true
      screen: kmeans
      title: Houses
      points: [[1, 2], [2, 4], [3, 3], [4, 5], [8, 4], [9, 6], [10, 5]]
      settings: { kmeans.k: 2, kmeans.seeding: hand, kmeans.centres: [1, 3, 5, 6] }
      step: 3
    controls: [kmeans.centres]
    text: Do not take that on trust. Here are the seven houses again, just after both centres have moved to their means. The error is 26.75.
    task: Drag centre 2 about, and read the error under the chart. Can you make it lower? Let go when you have tried.
    until: changed
    becomes: { settings: { kmeans.centres: [2, 3, 9, 3] }, step: 1 }
    then: While a centre keeps the same points, every step away from their mean adds to the error. So the move can never raise it.
    claims:
      - { fact: error, is: 26.75, with: { step: 3, settings: { kmeans.centres: [1, 3, 5, 6] } } }

  - title: The other half of a round
    scene: { settings: { kmeans.centres: [1, 3, 5, 6] }, step: 3 }
    view: Error
    text: Next the centres stay still, and each point is assigned to the nearest.
    predict:
      prompt: What can assigning do to the error?
      right: Lower it, or leave it the same
      wrong:
        - { text: 'Raise it, if many points switch', why: Each point that switches gets a shorter distance than it had. }
        - { text: 'Nothing, as no centre moves', why: A point that switches is measured to a nearer centre. }
    becomes: { step: 4 }
    then: D switches, and the error falls from 26.75 to 20.69. Neither half of a round can raise it. Improving by small steps like this is called **hill climbing**, even when the way is down.
    claims:
      - { fact: error, is: 26.75, with: { step: 3 } }
      - { fact: error, is: 20.69 }
      - { fact: cluster, of: D, is: 1 }

  - title: It cannot go on for ever
    view: Error
    controls: [steps]
    text: |
      Each of the 7 points has one of 2 labels, so there are just 2⁷ = 128 ways to label them. With n points and k centres there are at most kⁿ.
      The error never rises, and ties are always settled by the same rule. So k-means never comes back to a labelling that it has left.
    task: Press **Next** to the end, and watch the error.
    becomes: { step: end }
    then: With only so many labellings, and none visited twice, it has to stop. Here that took 3 rounds, and the error ended at 14.
    claims:
      - { fact: points, is: 7 }
      - { fact: arithmetic, of: 2^7, is: 128 }
      - { fact: rounds, is: 3 }
      - { fact: error, is: 14 }

  - title: How much work is that?
    scene: { new: true, screen: kmeans, data: blobs, step: 1 }
    view: Cost
    text: Nearly all the work is in assigning. To find its nearest centre, a point must be measured against every one of them.
    predict:
      prompt: Here are 150 points and 3 centres. How many distances does one round need?
      answer: 450
      wrong:
        - { answer: 150, why: Each point must try every centre to know which is nearest. }
    becomes: { step: end }
    then: A round costs k × n distances, so twice the points means only twice the work. A few rounds are usually enough. Specially built data can need a vast number, but you are unlikely to meet any.
    claims:
      - { fact: points, is: 150 }
      - { fact: clusters, is: 3 }
      - { fact: distancesPerRound, is: 450 }
      - { fact: rounds, below: 10 }
exercise: { kind: kmeans.move }
recap:
  - The error is the sum of squared distances from points to their centres, and the mean makes it least.
  - Neither assigning nor moving can raise the error.
  - There are at most kⁿ labellings and none comes twice, so k-means must stop.
  - A round costs k × n distances.
