#include "app/model/files/table_import.hpp"

#include "app/model/files/names.hpp"
#include "app/model/job_codec.hpp"

namespace shoal {
namespace {

std::vector<std::string> asNames(const std::vector<std::string>& texts) {
  std::vector<std::string> names(texts.size());
  std::ranges::transform(texts, names.begin(), asName);
  return names;
}

OriginalTable originalOf(const std::shared_ptr<const TableCells>& cells, const TableUnderstanding& understanding) {
  OriginalTable original{{cells, &cells->text}, understanding.headerRow, cells->separator == ";"};
  if (understanding.headerIsShort) {
    std::string text = cells->text;
    std::size_t start = 0;
    for (int row = 1; row < original.headerRow; ++row) start = text.find(rowTerminator, start) + 1;
    text.insert(start, 1, cellSeparator);
    original.cells = std::make_shared<const std::string>(std::move(text));
  }
  return original;
}

}  // namespace

TableReading Interpretation::run(const Progress& progress) const { return interpret(*cells, overrides, progress); }

template struct JobCodec<Interpretation>;

TableImport::TableImport(Host& host, std::string name, std::string bytes)
    : host_(host), name_(std::move(name)), bytes_(std::move(bytes)) {
  cutWith({});
}

void TableImport::cutWith(const CellOptions& options) {
  asked_ = options;
  overrides = {};
  cutting_ = true;
  cutShare_ = 0;
  failure_.clear();
  cells_.reset();
  done_.reset();
  job_.forget();
  Outgoing message{.bytes = bytes_};
  if (!asked_.separator.empty()) message.data["separator"] = asked_.separator;
  if (!asked_.encoding.empty()) message.data["encoding"] = asked_.encoding;
  if (!asked_.sheet.empty()) message.data["sheet"] = asked_.sheet;
  call_ = host_.request("readCells", message, [this](Message reply) { receive(std::move(reply)); });
}

void TableImport::receive(Message reply) {
  const Json& data = reply.data;
  if (data.contains("progress")) {
    cutShare_ = data["progress"];
    return;
  }
  cutting_ = false;
  failure_ = data.value("error", "");
  if (!failure_.empty()) return;
  found_ = {data["separator"], data["encoding"], data["sheet"]};
  data["sheets"].get_to(sheets_);
  data["notes"].get_to(notes_);
  TableCells cells{std::move(reply.bytes), found_.separator, data["categoryColumns"].get<std::vector<int>>()};
  if (data.value("isUncut", false)) cutLinesIntoCells(cells);
  cells_ = std::make_shared<const TableCells>(std::move(cells));
}

void TableImport::update() {
  if (cells_) done_ = job_.update(host_, {cells_, overrides});
}

double TableImport::progress() const { return cutting_ ? cutShare_ / 2 : (1 + job_.progress()) / 2; }

Dataset TableImport::dataset() const {
  const auto& [understanding, table] = done_->result;
  Dataset data{.title = name_.substr(0, name_.rfind('.')), .distances = table.distances};
  data.rowNames = asNames(table.rowNames);
  if (data.distances) return data;
  data.points = table.points;
  data.columns = asNames(table.columnNames);
  if (understanding.headerRow == 0 && data.points.dims == 2) data.columns = {"x", "y"};
  data.classes = table.classes;
  data.classNames = asNames(table.classNames);
  data.original = std::make_shared<const OriginalTable>(originalOf(cells_, understanding));
  data.originalRows = table.sourceRows;
  return data;
}

}  // namespace shoal
