#include "engine/lsm/tasks/gestures.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/distance.hpp"
#include "engine/core/portable_math.hpp"
#include "engine/lsm/checks.hpp"
#include "engine/lsm/decay.hpp"
#include "engine/lsm/streams.hpp"
#include "engine/lsm/tasks/examples.hpp"

namespace shoal::lsm {
namespace {

constexpr int strokeFrames = 30;
constexpr int strokeFrameLength = 10;
constexpr int directionChannels = 8;
constexpr int placeChannels = 4;

/// Centred in the square from -1 to 1, keeping its proportions.
Points fittedToSquare(Points stroke) {
  if (stroke.dims != 2) refuse("A stroke's points need an x and a y, but these have {} columns.", stroke.dims);
  requireFinite(stroke);
  std::array<double, 2> middle{};
  double reach = 0;
  for (int axis = 0; axis < 2 && !stroke.empty(); ++axis) {
    double low = stroke[0][axis], high = low;
    for (int row = 1; row < stroke.size(); ++row) {
      low = std::min(low, stroke[row][axis]);
      high = std::max(high, stroke[row][axis]);
    }
    middle[axis] = (low + high) / 2;
    reach = std::max(reach, (high - low) / 2);
  }
  if (reach == 0) refuse("This stroke is only a dot. Hold the pointer down and draw a shape.");
  for (std::size_t index = 0; index < stroke.values.size(); ++index) {
    stroke.values[index] = (stroke.values[index] - middle[index % 2]) / reach;
  }
  return stroke;
}

/// The ends of `strokeFrames` pieces of equal length.
Points retraced(const Points& drawn) {
  const Points stroke = fittedToSquare(drawn);
  std::vector<double> travelled{0};
  for (int row = 1; row < stroke.size(); ++row)
    travelled.push_back(travelled.back() + distance(stroke[row - 1], stroke[row]));
  Points even;
  int next = 1;
  for (int frame = 0; frame <= strokeFrames; ++frame) {
    const double goal = travelled.back() * frame / strokeFrames;
    while (next < stroke.size() - 1 && travelled[next] < goal) ++next;
    const double length = travelled[next] - travelled[next - 1];
    const double along = length > 0 ? (goal - travelled[next - 1]) / length : 0;
    const Point from = stroke[next - 1], to = stroke[next];
    even.append(std::array{from[0] + along * (to[0] - from[0]), from[1] + along * (to[1] - from[1])});
  }
  return even;
}

/// As an unsteady hand would draw it again: turned, stretched, slanted and wobbling.
Points redrawn(const Points& drawn, Random& random) {
  Points stroke = retraced(drawn);
  const double turn = random.normal(0, 0.025);
  const double stretch = random.uniform(0.75, 1.3);
  const double slant = random.normal(0, 0.12);
  const double phaseX = random.uniform();
  const double phaseY = random.uniform();
  const double cosine = portable::cosTurns(turn), sine = portable::sinTurns(turn);
  for (int row = 0; row < stroke.size(); ++row) {
    const double along = 1.5 * row / strokeFrames;
    const double x = stretch * stroke[row][0] + slant * stroke[row][1] + 0.1 * portable::sinTurns(phaseX + along);
    const double y = stroke[row][1] + 0.1 * portable::sinTurns(phaseY + along);
    stroke[row][0] = cosine * x - sine * y;
    stroke[row][1] = sine * x + cosine * y;
  }
  return stroke;
}

}  // namespace

SpikeTrains gestureSpikes(const Points& stroke) {
  constexpr double peakRate = 150;
  const Points even = retraced(stroke);
  Points rates{{}, directionChannels + 2 * placeChannels};
  for (int frame = 0; frame < strokeFrames; ++frame) {
    const Point from = even[frame], to = even[frame + 1];
    const double length = distance(from, to);
    for (int channel = 0; channel < directionChannels; ++channel) {
      const double turns = static_cast<double>(channel) / directionChannels;
      const double along =
          (to[0] - from[0]) * portable::cosTurns(turns) + (to[1] - from[1]) * portable::sinTurns(turns);
      rates.values.push_back(along > 0 && length > 0 ? peakRate * (along / length) * (along / length) : 0);
    }
    for (const double place : to) {
      for (int channel = 0; channel < placeChannels; ++channel) {
        const double offset = place - (2.0 * channel / (placeChannels - 1) - 1);
        rates.values.push_back(peakRate * decay(4 * offset * offset));
      }
    }
  }
  return regularTrains(rates, strokeFrameLength);
}

std::vector<Gesture> exampleGestures(int perClass, Seed seed) {
  requireWithin(perClass, 1, 1000, "The number of examples of each gesture");
  Points circle;
  for (int corner = 0; corner <= strokeFrames; ++corner) {
    const double turns = static_cast<double>(corner) / strokeFrames;
    circle.append(std::array{-portable::sinTurns(turns), -portable::cosTurns(turns)});
  }
  const std::array<Gesture, 4> shapes{{{"circle", circle},
                                       {"tick", {{-1, 0.2, -0.4, 1, 1, -1}}},
                                       {"triangle", {{0, -1, -1, 1, 1, 1, 0, -1}}},
                                       {"zigzag", {{-1, -1, 1, -1, -1, 1, 1, 1}}}}};
  Random random(seed, stream::templates);
  std::vector<Gesture> gestures;
  for (const Gesture& shape : shapes) {
    for (int copy = 0; copy < perClass; ++copy) gestures.push_back({shape.label, redrawn(shape.stroke, random)});
  }
  return gestures;
}

Task gestureTask(const std::vector<Gesture>& gestures, Seed seed, const Progress& progress) {
  ExampleSet examples{
      .name = "Gesture",
      .encode = [&](int example) { return gestureSpikes(gestures[example].stroke); },
      .encodeVariant = [&](int example,
                           Random& random) { return gestureSpikes(redrawn(gestures[example].stroke, random)); }};
  for (const Gesture& gesture : gestures) {
    examples.labels.push_back(gesture.label);
    examples.heldOut.push_back(gesture.heldOut);
  }
  return exampleTask(examples, seed, progress);
}

}  // namespace shoal::lsm
