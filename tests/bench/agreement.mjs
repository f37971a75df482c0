// For each algorithm: how many items of a peer's answer differ from Shoal's. Both answers are equally long.

const countWhere = (values, differs) => values.reduce((count, value, at) => count + (differs(value, at) ? 1 : 0), 0);

/** On data without ties, the heights of the merges determine the tree. */
function differingHeights(ours, theirs) {
  const sorted = theirs.toSorted();
  return countWhere(ours.toSorted(), (height, at) => !(Math.abs(height - sorted[at]) <= 1e-7 * height));
}

/** Noise must be the same and core points grouped alike. A border point may go to any cluster that reaches it. */
function differingDensityLabels(ours, theirs, core) {
  const forward = new Map();
  const backward = new Map();
  return countWhere(ours, (label, row) => {
    if (label < 0 !== theirs[row] < 0) return true;
    if (!core[row]) return false;
    if (!forward.has(label)) forward.set(label, theirs[row]);
    if (!backward.has(theirs[row])) backward.set(theirs[row], label);
    return forward.get(label) !== theirs[row] || backward.get(theirs[row]) !== label;
  });
}

export const countDifferences = {
  kmeans: (ours, theirs) => countWhere(ours, (label, row) => label !== theirs[row]),
  dbscan: differingDensityLabels,
  agnes: differingHeights,
  diana: differingHeights,
};
