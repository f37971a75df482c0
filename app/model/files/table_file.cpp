#include "app/model/files/table_file.hpp"

#include "app/model/files/tables_out.hpp"
#include "app/model/job_codec.hpp"
#include "engine/hierarchy/newick.hpp"

namespace shoal {
namespace {

std::string newickOf(const Dataset& data, const Tree& tree) {
  std::vector<std::string> names(data.size());
  for (int row = 0; row < data.size(); ++row) names[row] = data.nameOf(row);
  return newick(tree, names) + "\n";
}

}  // namespace

bool TableFile::isLarge() const {
  const std::size_t numbers = !data ? 0 : (data->distances ? data->distances->values : data->points.values).size();
  return numbers + 4 * tree.merges.size() > 40'000;
}

std::string TableFile::run(const Progress& /*progress*/) const {
  switch (kind) {
    case Kind::labelled:
      return labelledTable(*data, labels);
    case Kind::numbers:
      return bareNumbers(*data);
    case Kind::linkage:
      return linkageMatrix(tree);
    case Kind::newick:
      return newickOf(*data, tree);
  }
  std::unreachable();
}

template struct JobCodec<TableFile>;

}  // namespace shoal
