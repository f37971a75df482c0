#pragma once

/// What the textbook procedures cost on n points, counted exactly. The engine itself does far less.
/// Counts are doubles because they outgrow an int at a few thousand points.
namespace shoal::cost {

/// Distances in one round: every point against every centre. n k.
double kmeansRound(int n, int k);

/// Distances when each point finds its neighbours by scanning all the others. n (n - 1).
double dbscanByScanning(int n);

/// Distances looked at when every merge scans all pairs of the clusters that are left. (n^3 - n) / 6.
double singleLinkageByRescanning(int n);

/// Comparisons when the P = n (n - 1) / 2 distances are kept in a tournament tree, a priority queue in which entering,
/// changing or removing one costs ceil(log2 P). The merges change or remove (n - 1)^2 of them.
double singleLinkageByPriorityQueue(int n);

/// Distances when Prim's method grows the spanning tree: each pair once. n (n - 1) / 2.
double singleLinkageBySpanningTree(int n);

/// Distances looked at to split `size` points so that `splinter` of them leave: each pair once for the diameter; then,
/// before each departure and once more to find that nobody else wants to go, every remaining point against all the
/// others. A last remaining point is not asked. A run costs the sum over its splits.
double dianaSplit(int size, int splinter);

/// A whole run in which every splinter group takes half of its cluster, rounded down.
double dianaWithEvenSplits(int n);

}  // namespace shoal::cost
