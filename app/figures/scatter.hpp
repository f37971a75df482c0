#pragma once

#include <span>
#include <vector>

#include "app/figures/figure.hpp"
#include "app/model/partition.hpp"
#include "app/model/stage.hpp"

/// The parts from which every algorithm builds its picture of the points.
namespace shoal {

/// Axes and bounds for the stage, with nothing on them yet.
Figure scatterFrame(const Stage& stage);
/// The points, in grey.
Figure plainScatter(const Stage& stage, const Palette& palette);

/// Smaller as the points get more numerous.
double dotRadius(int pointCount);
std::vector<Dot> dotsOf(const Partition& partition, const Palette& palette);
void addPoints(Figure& figure, const Stage& stage, std::vector<Dot> dots);

/// Tags each of a few clusters with its number, so that colour is not all that tells them apart.
void addClusterNumbers(Figure& figure, const Stage& stage, const Partition& partition, const Palette& palette);

/// A ring around a point.
Mark ringAround(const Stage& stage, int row, Colour colour);
/// A dark tag with a number on it, beside the middle of a line.
Label tagBetween(Vec from, Vec to, std::string text, const Palette& palette);
/// A wash behind some points.
Blob blobAround(const Stage& stage, std::span<const int> rows, Colour colour);

/// "12 points in 3 clusters. 1: A, B and C. …"
std::string describeClusters(const Stage& stage, const Partition& partition);

/// A small picture of some points, for a button.
Figure thumbnail(std::span<const Vec> positions, const std::vector<Dot>& dots);

}  // namespace shoal
