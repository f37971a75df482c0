#include <doctest/doctest.h>

#include "app/model/built_in_opener.hpp"
#include "app/model/files/table_file.hpp"
#include "app/model/files/tables_out.hpp"
#include "app/model/parameters.hpp"
#include "engine/core/random.hpp"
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

TEST_CASE("large data: no screen holds on to data that has been replaced") {
  Driver page;
  page.press("Moons");
  const std::weak_ptr<const Dataset> moons = page.document().data;
  for (const char* screen : {"Hierarchy", "DBSCAN", "Compare", "k-means"}) {
    page.press(screen);
    page.key("End");
    page.key("]");
    page.press("Move");
    page.drag(page.within({0.5, 0.02}), page.within({0.6, 0.02}));
  }
  page.choose("Look closer", "Silhouette");
  page.choose("Look closer", "Clusters");
  while (page.workspace().canUndo()) page.workspace().undo();
  // A new edit drops what Redo held.
  page.set(parameters::k, 2);
  CHECK(moons.expired());
}

TEST_CASE("large data: a parcel gives back what was added, and keeps alive what it did not copy") {
  Random random(1);
  Parcel parcel;
  std::string expected;
  for (int turn = 0; turn < 40; ++turn) {
    const auto bytes = std::make_shared<const std::string>(random.below(turn % 3 == 0 ? 5 : 40'000), 'A' + turn);
    expected += *bytes;
    if (random.chance(0.3)) {
      parcel.append(*bytes);
    } else {
      parcel.add(*bytes, random.chance(0.7) ? bytes : nullptr);
    }
  }
  CHECK(parcel.whole() == expected);
  for (std::size_t position = 0; position < expected.size(); position += 9973) {
    CHECK(std::string_view(expected).substr(position).starts_with(parcel.from(position)));
  }
}

}  // namespace shoal::test
