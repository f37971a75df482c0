// The second half of a project: a line that describes the data, and then the data as blocks of bytes.
#include <bit>
#include <cstring>

#include <fmt/format.h>

#include "app/model/catalogue.hpp"
#include "app/model/files/names.hpp"
#include "app/model/files/project_parts.hpp"
#include "engine/data/table.hpp"
#include "engine/sound/voice.hpp"

namespace shoal::project {
namespace {

static_assert(std::endian::native == std::endian::little && sizeof(int) == 4, "Numbers are stored as they are held.");

constexpr int mostSoundSamples = 10'000'000;

class BlockWriter {
 public:
  explicit BlockWriter(SharedDataset data) : data_(std::move(data)) {}

  /// For a part of the data.
  void add(const char* name, std::string_view block) {
    Parcel parcel;
    parcel.add(block, data_);
    addParcel(name, parcel);
  }
  template <class Number>
  void addNumbers(const char* name, const std::vector<Number>& numbers) {
    add(name, {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)});
  }
  void addNames(const char* name, const std::vector<std::string>& names) {
    std::string lines;
    for (const std::string& line : names) lines.append(asName(line)).push_back('\n');
    addParcel(name, std::move(lines));
  }

  Json index = Json::array();
  Parcel bytes;

 private:
  void addParcel(const char* name, const Parcel& block) {
    if (block.size() == 0) return;
    index.push_back({name, block.size()});
    bytes.append(block);
  }

  SharedDataset data_;
};

/// A block that is not there is empty.
class BlockReader {
 public:
  BlockReader(const Json& index, std::string_view bytes) {
    for (const Json& entry : index.get_ref<const Json::array_t&>()) {
      const std::size_t size = wholeNumber(entry.at(1), 0, 1 << 30);
      if (size > bytes.size()) refuseAsDamaged("its end is missing");
      blocks_[entry.at(0).get<std::string>()] = bytes.substr(0, size);
      bytes.remove_prefix(size);
    }
    if (!bytes.empty()) refuseAsDamaged("it goes on after its end");
  }

  std::string_view bytes(const char* name) { return blocks_[name]; }

  template <class Number>
  std::vector<Number> numbers(const char* name, std::size_t most) {
    const std::string_view block = bytes(name);
    if (block.size() % sizeof(Number) != 0 || block.size() / sizeof(Number) > most) refuseLength(name);
    std::vector<Number> read(block.size() / sizeof(Number));
    std::ranges::copy(block, reinterpret_cast<char*>(read.data()));
    return read;
  }

  std::vector<std::string> names(const char* name, int most) {
    std::vector<std::string> read;
    for (std::string_view rest = bytes(name); !rest.empty();) {
      const std::size_t end = rest.find('\n');
      if (end == std::string_view::npos || std::ssize(read) == most) refuseLength(name);
      read.push_back(asName(rest.substr(0, end)));
      rest.remove_prefix(end + 1);
    }
    return read;
  }

  /// None, or one for each row.
  std::vector<int> perRow(const char* name, int rows, int least, int most) {
    std::vector<int> read = numbers<int>(name, rows);
    if (!read.empty() && std::ssize(read) != rows) refuseLength(name);
    if (std::ranges::any_of(read, [=](int value) { return value < least || value > most; })) {
      refuseAsDamaged(fmt::format("\"{}\" holds a number out of range", name));
    }
    return read;
  }

  [[noreturn]] static void refuseLength(const char* name) {
    refuseAsDamaged(fmt::format("\"{}\" has the wrong length", name));
  }

 private:
  std::map<std::string, std::string_view> blocks_;
};

void readNumbers(const Json& header, BlockReader& blocks, Dataset& data) {
  const int rows = wholeNumber(header.at("rows"), 0, mostPoints);
  const auto kind = header.at("kind").get<std::string>();
  if (kind == "distances") {
    data.distances = {blocks.numbers<double>("distances", mostTableCells), rows};
    if (std::ssize(data.distances->values) != std::int64_t{rows} * rows) BlockReader::refuseLength("distances");
    requireDistances(*data.distances);
    return;
  }
  data.columns = blocks.names("columns", mostFeatures);
  if (kind != "points" || data.columns.empty()) refuseAsDamaged("it holds neither points nor distances");
  data.points = {blocks.numbers<double>("points", mostTableCells), static_cast<int>(data.columns.size())};
  if (std::ssize(data.points.values) != std::int64_t{rows} * data.points.dims) BlockReader::refuseLength("points");
  requireFinite(data.points);
}

void readOriginal(const Json& about, BlockReader& blocks, Dataset& data) {
  const std::string_view cells = blocks.bytes("original");
  const auto rows = static_cast<int>(std::ranges::count(cells, rowTerminator));
  if (rows > mostTableRows || !cells.ends_with(rowTerminator)) BlockReader::refuseLength("original");
  data.originalRows = blocks.perRow("originalRows", data.size(), 1, rows);
  if (std::ssize(data.originalRows) != data.size()) BlockReader::refuseLength("originalRows");
  data.original = std::make_shared<const OriginalTable>(std::make_shared<const std::string>(cells),
                                                        wholeNumber(about.at("headerRow"), 0, rows),
                                                        about.at("semicolons").get<bool>());
}

void readRecording(BlockReader& blocks, Dataset& data) {
  Recording recording{blocks.numbers<double>("sound", mostSoundSamples),
                      blocks.numbers<double>("cleanSound", mostSoundSamples)};
  if (recording.samples.empty()) return;
  if (!recording.clean.empty() && recording.clean.size() != recording.samples.size()) {
    BlockReader::refuseLength("cleanSound");
  }
  if (std::ssize(recording.samples) / sound::voiceFrame != data.size()) BlockReader::refuseLength("sound");
  for (const auto* samples : {&recording.samples, &recording.clean}) {
    if (!std::ranges::all_of(*samples, [](double sample) { return std::abs(sample) <= 1e6; })) {
      refuseAsDamaged("its sound holds a sample out of range");
    }
  }
  data.recording = std::make_shared<const Recording>(std::move(recording));
}

}  // namespace

Parcel writeData(const SharedDataset& shared, bool withOriginal) {
  const Dataset& data = *shared;
  Json header{{"title", asName(data.title)}, {"rows", data.size()}, {"kind", data.distances ? "distances" : "points"}};
  if (!data.source.empty()) header["source"] = data.source;
  if (!data.note.empty()) header["note"] = asName(data.note);
  BlockWriter blocks(shared);
  if (data.distances) {
    blocks.addNumbers("distances", data.distances->values);
  } else {
    blocks.addNames("columns", data.columns);
    blocks.addNumbers("points", data.points.values);
  }
  blocks.addNames("rowNames", data.rowNames);
  blocks.addNames("classNames", data.classNames);
  blocks.addNumbers("classes", data.classes);
  if (data.recording) {
    blocks.addNumbers("sound", data.recording->samples);
    blocks.addNumbers("cleanSound", data.recording->clean);
  }
  if (data.original && withOriginal) {
    header["original"] = {{"headerRow", data.original->headerRow}, {"semicolons", data.original->semicolons}};
    blocks.add("original", *data.original->cells);
    blocks.addNumbers("originalRows", data.originalRows);
  }
  header["blocks"] = std::move(blocks.index);
  Parcel stored(lineOf(header));
  stored.append(blocks.bytes);
  return stored;
}

Dataset readData(const Json& header, std::string_view blocks) {
  BlockReader reader(header.at("blocks"), blocks);
  Dataset data{header.value("source", ""), asName(header.at("title").get<std::string>()),
               asName(header.value("note", ""))};
  if (!findBuiltIn(data.source)) data.source.clear();
  readNumbers(header, reader, data);
  data.rowNames = reader.names("rowNames", data.size());
  if (!data.rowNames.empty() && std::ssize(data.rowNames) != data.size()) BlockReader::refuseLength("rowNames");
  data.classNames = reader.names("classNames", mostPoints);
  data.classes = reader.perRow("classes", data.size(), noise, static_cast<int>(data.classNames.size()) - 1);
  if (header.contains("original")) readOriginal(header["original"], reader, data);
  readRecording(reader, data);
  return data;
}

}  // namespace shoal::project
