#include "app/model/files/project.hpp"

#include <cassert>
#include <cstdint>

#include "engine/core/error.hpp"

/// Bytes are refused with a sentence, or give a document whose parts agree and which can be stored and read again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace shoal;
  Document document;
  try {
    document = readProject({reinterpret_cast<const char*>(data), size}).document;
  } catch (const InputError&) {
    return 0;
  }
  const Dataset& read = *document.data;
  (read.distances ? Space(*read.distances) : Space(read.points)).requireValid();
  assert(read.rowNames.empty() || std::ssize(read.rowNames) == read.size());
  assert(read.classes.empty() || std::ssize(read.classes) == read.size());
  assert(clusterCount(read.classes) <= std::ssize(read.classNames));
  const Document again = readProject(storedProject(document).whole()).document;
  assert(again.settings == document.settings && again.data->points == read.points);
  return 0;
}
