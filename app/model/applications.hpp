#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/model/dataset.hpp"
#include "app/model/settings.hpp"

/// Data for three uses of clustering. The people in them are made up.
namespace shoal {

Dataset customerData(const Settings& settings);
Dataset patientData(const Settings& settings);
Dataset voiceData(const Settings& settings);

/// The frames of a sound at `sound::voiceRate`, with their true classes if the clean voice is known.
/// Refuses a sound too short to cluster.
Dataset framesOf(Recording recording);

}  // namespace shoal
