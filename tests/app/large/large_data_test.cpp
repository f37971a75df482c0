#include <doctest/doctest.h>

#include "app/model/built_in_opener.hpp"
#include "app/model/files/table_file.hpp"
#include "app/model/files/tables_out.hpp"
#include "app/model/parameters.hpp"
#include "tests/app/driver.hpp"

namespace shoal::test {

TEST_CASE("large data: a set from the worker is the one made at once, unless another was opened meanwhile") {
  FakeHost host;
  Workspace workspace(firstDocument());
  BuiltInOpener opener;
  const BuiltIn& uniform = *findBuiltIn("uniform");
  workspace.set(parameters::pointCount, 50'001);
  workspace.set(parameters::dataSeed, 7);

  opener.open(host, workspace, uniform);
  CHECK(workspace.document().data->source == "example");
  CHECK(workspace.notice()->text == "Making 50,001 points…");
  REQUIRE(host.finishJobs());
  CHECK(*workspace.document().data == *withBuiltIn(workspace.document(), uniform).data);
  CHECK_FALSE(workspace.notice());

  opener.open(host, workspace, uniform);
  workspace.open(firstDocument());
  REQUIRE(host.finishJobs());
  CHECK(workspace.document().data->source == "example");
}

TEST_CASE("large data: a table from the worker is the one written at once") {
  Dataset data{.points = Points::zeros(401, 100), .columns = std::vector<std::string>(100, "=x")};
  data.points[400][99] = 0.1;
  const Labels labels(401, 2);
  FakeHost host;
  JobOnce job;
  std::string written;
  job.start(host, TableFile{TableFile::Kind::labelled, std::make_shared<const Dataset>(data), labels},
            [&](std::string bytes) { written = std::move(bytes); });
  CHECK(written.empty());
  REQUIRE(host.finishJobs());
  CHECK(written == labelledTable(data, labels));
}

}  // namespace shoal::test
