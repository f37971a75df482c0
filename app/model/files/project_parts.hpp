#pragma once

#include <string>
#include <string_view>

#include "app/model/files/project.hpp"
#include "app/model/host.hpp"

/// What the two halves of the project format share.
namespace shoal::project {

[[noreturn]] void refuseAsDamaged(std::string_view why);

std::string lineOf(const Json& json);
/// Removes a line that holds a JSON object from the front of `bytes`.
Json takeLine(std::string_view& bytes);

/// Refuses anything but a whole number in this range.
int wholeNumber(const Json& json, int least, int most);

/// A document without its data. Reading throws `Json::exception` if a part is missing.
Json sceneJson(const Document& document);
OpenedProject readScene(const Json& scene);

Parcel writeData(const SharedDataset& shared, bool withOriginal);
Dataset readData(const Json& header, std::string_view blocks);

}  // namespace shoal::project
