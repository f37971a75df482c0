id: dbscan
title: Crowds and loners
summary: DBSCAN grows clusters wherever points are packed closely, and leaves the rest out.
minutes: 9
topics: [dbscan.points, dbscan.growth]
cover: 5
pages:
  - title: Who is within reach?
    scene:
      screen: dbscan
      title: Ten points
      points: [[1, 3], [2, 2], [3, 2], [2, 1], [3, 1], [4, 3], [5, 4], [6, 4], [5, 5], [7, 1]]
      settings: { dbscan.eps: 1.5, dbscan.minPts: 4, stepSize: detail }
    controls: [steps]
    text: |
      **DBSCAN** looks for crowds. It draws a circle round each point, with a radius called **eps**. Every point in the circle is a **neighbour**, and that includes the point itself.
      A point with at least **minPts** neighbours is in a crowd. Here eps is 1.5 and minPts is 4.
    task: Press **Next** to look at A.
    becomes: { step: 1 }
    then: 'A has just 2 neighbours: itself and B. That is too few, so for now it is **noise**, a point in no cluster.'
    claims:
      - { fact: neighbours, of: A, is: 2 }
      - { fact: noise, of: A, is: 1 }

  - title: A crowd
    text: B is next. Its circle will take in any point that is 1 away, and also the diagonal ones, which are 1.41 away.
    predict:
      prompt: How many neighbours does B have?
      answer: 5
      wrong:
        - answer: 4
          why: Remember that B counts as its own neighbour.
          mistake: minPts leaves out the point itself
    becomes: { step: 2 }
    then: A, C, D, E and B itself make 5. A point with at least minPts neighbours is a **core point**. B starts a cluster, and its neighbours queue up to be looked at.
    claims:
      - { fact: neighbours, of: B, is: 5 }
      - { fact: distance, of: [A, B], is: 1.41 }
      - { fact: core, of: B, is: 1 }

  - title: A second chance
    text: A was marked as noise. It still has too few neighbours, but one of them has turned out to be a core point.
    predict:
      prompt: What becomes of A?
      right: It joins B's cluster, but is not core
      wrong:
        - text: It stays outside the cluster, as noise
          why: Every neighbour of a core point belongs to a cluster.
          mistake: Border points lie outside the cluster
        - { text: 'It joins the cluster, and becomes core', why: 'Only its own count could make it core, and that is still 2.' }
    becomes: { step: [2, 1] }
    then: A is a **border point**. It is a full member, standing at the edge of the crowd. So noise is never final until the run ends.
    claims:
      - { fact: border, of: A, is: 1 }
      - { fact: together, of: [A, B], is: 1 }
      - { fact: neighbours, of: A, is: 2 }

  - title: Where growth stops
    scene: { step: 3 }
    text: |
      C, D and E are core too. Each core point brings in its own neighbours, and so C has brought in F.
      F has 3 neighbours: C, G and itself.
    predict:
      prompt: Will the cluster spread through F to G?
      right: No, because F is not core
      wrong:
        - { text: 'Yes, because G is within eps of F', why: 'It is, but only a core point can bring others in.' }
        - { text: 'No, because the cluster is full', why: A cluster can be any size. }
    becomes: { step: 4 }
    then: A border point belongs to its cluster, but does not extend it. So a stray point between two crowds does not chain them together.
    claims:
      - { fact: core, is: 4 }
      - { fact: neighbours, of: F, is: 3 }
      - { fact: border, of: F, is: 1 }
      - { fact: together, of: [F, G], is: 0, with: { step: end } }

  - title: A small cluster
    text: 'The search goes on to G. It has 4 neighbours: F, H, I and itself. But F is already taken, and minPts is 4.'
    predict:
      prompt: What happens to G, H and I?
      right: They make a cluster of three
      wrong:
        - text: They are noise, as three is too few
          why: minPts is a count of neighbours. It is not a smallest size for clusters.
          mistake: minPts is a minimum cluster size
        - { text: They join the first cluster, why: No core point of that cluster reaches them. }
    becomes: { step: end }
    then: F still counts as a neighbour, so G is core and starts a cluster. Only J, with no core point in reach, ends as noise.
    claims:
      - { fact: neighbours, of: G, is: 4 }
      - { fact: size, of: G, is: 3 }
      - { fact: noise, is: 1 }
      - { fact: noise, of: J, is: 1 }

  - title: First come, first served
    text: F is within reach of core points in both clusters. Suppose that we list the same points in another order, with G first.
    predict:
      prompt: What changes?
      right: F goes to G's cluster instead
      wrong:
        - { text: The two clusters become one, why: 'F is still not core, so it cannot join them up.' }
        - { text: 'Nothing, as no point has moved', why: A border point goes to the first cluster that reaches it. }
    becomes:
      names: [G, A, B, C, D, E, F, H, I, J]
      points: [[5, 4], [1, 3], [2, 2], [3, 2], [2, 1], [3, 1], [4, 3], [6, 4], [5, 5], [7, 1]]
    then: G's cluster is now found first, so the colours swap. Order can decide who gets a shared border point. It never changes which points are core, or which are noise.
    claims:
      - { fact: together, of: [F, G], is: 1 }
      - { fact: shared, of: F, is: 1 }
      - { fact: core, is: 5 }
      - { fact: noise, is: 1 }

  - title: Spread them out
    narration: false
    text: 'One last experiment. We double every distance, and keep eps and minPts as they are. The pattern will look just the same.'
    predict:
      prompt: What will DBSCAN find?
      right: Nothing but noise
      wrong:
        - text: The same clusters
          why: DBSCAN does not ignore distance. It counts the points within a distance of eps.
          mistake: DBSCAN ignores distance
        - { text: One large cluster, why: 'Points that move apart lose neighbours, and gain none.' }
    becomes:
      points: [[10, 8], [2, 6], [4, 4], [6, 4], [4, 2], [6, 2], [8, 6], [12, 8], [10, 10], [14, 2]]
    then: The closest points are now 2 apart, which is more than eps. **Density**, or how crowded a place is, is built out of distance.
    claims:
      - { fact: clusters, is: 0 }
      - { fact: distance, of: [B, C], is: 2 }
exercise: { kind: dbscan.roles }
recap:
  - A core point has at least minPts neighbours within eps, counting itself.
  - A border point is in reach of a core point. It belongs to the cluster, but does not extend it.
  - All other points are noise.
  - A border point that two clusters can reach goes to the first.
