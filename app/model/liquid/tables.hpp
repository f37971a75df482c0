#pragma once

#include <memory>
#include <span>
#include <string>

#include "app/model/files/file_content.hpp"
#include "app/model/liquid/experiments.hpp"
#include "app/model/liquid/watch.hpp"

/// The Liquid screen's numbers as CSV. Inputs and neurons count from 1, as they do on screen.
namespace shoal::lab {

std::string voltageCsv(const lsm::Probe& probe);
/// The input's spikes, and then the neurons'.
Piecework spikesCsv(const std::shared_ptr<const Watched>& watched);
Piecework stateCsv(const std::shared_ptr<const Watched>& watched);
std::string scoresCsv(std::span<const std::shared_ptr<const Fitted>> fits);
std::string curvesCsv(const Findings& findings);

}  // namespace shoal::lab
