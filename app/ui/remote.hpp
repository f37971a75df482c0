#pragma once

#include "app/ui/transport.hpp"

namespace shoal::ui {

/// Takes the place of the transport's bar and the narration card, as a projector needs.
class Remote {
 public:
  virtual ~Remote() = default;

  /// Returns the position to move to, if any.
  virtual std::optional<std::int64_t> drive(Ui& ui, Rect rect, Transport& transport, const Transport::Run& run,
                                            const Narration& narration) = 0;
};

}  // namespace shoal::ui
