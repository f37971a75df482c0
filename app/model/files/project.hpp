#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/model/document.hpp"
#include "app/model/parcel.hpp"

/// The stored form of a document, as docs/formats.md describes it. Files, links and saved work all hold this.
namespace shoal {

inline constexpr int projectVersion = 1;

/// A project is its scene and then its data. The scene is small and changes at every step; the data is neither.
Parcel storedProject(const Document& document);
std::string storedScene(const Document& document);

/// A project for other people. It lacks the file that the points came from, whose other columns may be private.
Parcel storedForSharing(const Document& document);

/// About how many bytes `storedForSharing` takes for data that is not built in.
double sharedSize(const Dataset& data);

/// Whether a file starts as a project does, or as a compressed one might.
bool looksLikeProject(std::string_view bytes);

struct OpenedProject {
  Document document;
  /// A sentence on the settings that could not be used, if any.
  std::string remark;
};

/// Refuses bytes that are damaged, past the limits or of a newer format.
OpenedProject readProject(std::string_view bytes);

}  // namespace shoal
