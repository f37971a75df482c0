// For each call: how many items of a peer's answer differ from Shoal's. Both answers are equally long.

const countWhere = (values, differs) => values.reduce((count, value, at) => count + (differs(value, at) ? 1 : 0), 0);

/** On data without ties, the heights of the merges determine the tree. */
function differingHeights(ours, theirs) {
  const sorted = theirs.toSorted();
  return countWhere(ours.toSorted(), (height, at) => !(Math.abs(height - sorted[at]) <= 1e-7 * height));
}

/** Noise must be the same and the rest grouped alike, but DBSCAN's border points may go to any cluster in reach. */
function differingGroups(ours, theirs, core) {
  const forward = new Map();
  const backward = new Map();
  return countWhere(ours, (label, row) => {
    if (label < 0 !== theirs[row] < 0) return true;
    if (core?.[row] === 0) return false;
    if (!forward.has(label)) forward.set(label, theirs[row]);
    if (!backward.has(theirs[row])) backward.set(theirs[row], label);
    return forward.get(label) !== theirs[row] || backward.get(theirs[row]) !== label;
  });
}

const differingLabels = (ours, theirs) => countWhere(ours, (label, row) => label !== theirs[row]);

const differingNumbers = (ours, theirs) =>
  countWhere(ours, (value, at) => !(Math.abs(value - theirs[at]) <= 1e-6 * Math.max(1, Math.abs(value))));

/** Each library draws its own random starts, so the best errors can only be near each other. */
const differingErrors = (ours, theirs) => countWhere(ours, (error, at) => !(Math.abs(error / theirs[at] - 1) <= 0.15));

export const countDifferences = {
  kmeans: differingLabels,
  dbscan: differingGroups,
  agnes: differingHeights,
  diana: differingHeights,
  restarts: differingErrors,
  elbow: differingErrors,
  silhouette: differingNumbers,
  kmedoids: differingLabels,
  mixture: differingLabels,
  pca: differingNumbers,
  kDistances: differingNumbers,
  cut: differingGroups,
  dendrogram: differingLabels,
  readTable: differingLabels,
  ridge: differingNumbers,
};
