#pragma once

#include "app/figures/figure.hpp"

namespace shoal {

/// With thicker lines and larger marks, to be seen from the back of a room.
Figure emboldened(Figure figure);

/// With nothing that belongs to a later step.
Figure withoutFuture(Figure figure);

}  // namespace shoal
