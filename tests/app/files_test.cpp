#include <bit>

#include <doctest/doctest.h>

#include "app/model/catalogue.hpp"
#include "app/model/files/keeper.hpp"
#include "app/model/files/names.hpp"
#include "app/model/files/tables_out.hpp"
#include "app/model/files/typed_table.hpp"
#include "app/model/job.hpp"
#include "app/model/parameters.hpp"
#include "engine/core/error.hpp"
#include "engine/core/random.hpp"
#include "tests/app/driver.hpp"

namespace shoal::test {
namespace {

using doctest::Contains;

Document richDocument() {
  const auto cells = std::make_shared<const std::string>("h\036a\036b\036c\036d\036");
  Document document{.screen = "hierarchy", .panes = {{"kmeans"}, {"agnes"}}};
  document.data =
      std::make_shared<const Dataset>(Dataset{.title = "Pond \"1\"",
                                              .note = "A note",
                                              .points = Points::fromRows({{0.1, 1.0 / 3}, {-0.0, 5e-324}, {1e140, 7}}),
                                              .columns = {"μ", ""},
                                              .rowNames = {"Al", "", "Ци"},
                                              .classes = {1, noise, 0},
                                              .classNames = {"p", "q"},
                                              .original = std::make_shared<const OriginalTable>(cells, 1, true),
                                              .originalRows = {2, 3, 5}});
  document.settings.set(parameters::eps, 0.1 + 0.2).set(parameters::linkage, 4).set(parameters::snap, true);
  document.settings.setList(parameters::handCentres, {1.0 / 7, -2});
  document.panes[1].settings.set(parameters::cutK, 2);
  document.steps = {{"kmeans", Step::end()}, {"hierarchy", {1, 2}}};
  return document;
}

std::string wholeProject(const Document& document) { return storedProject(document).whole(); }

std::string projectWith(std::string_view from, std::string_view to) {
  std::string bytes = wholeProject(richDocument());
  return bytes.replace(bytes.find(from), from.size(), to);
}

void answer(FakeHost& host, std::string_view topic, Message reply = {}) {
  host.deliver(std::ranges::find(host.pending, topic, &FakeHost::Sent::topic)->id, std::move(reply));
}

}  // namespace

TEST_CASE("a project gives back the document exactly") {
  const Document document = richDocument();
  auto [opened, remark] = readProject(wholeProject(document));
  CHECK(remark.empty());
  Dataset data = *opened.data;
  CHECK(std::signbit(data.points[1][0]));
  CHECK(*data.original->cells == *document.data->original->cells);
  CHECK(data.original->headerRow == 1);
  CHECK(data.original->semicolons);
  data.original = document.data->original;
  CHECK(data == *document.data);
  opened.data = document.data;
  CHECK(opened == document);

  CHECK_FALSE(readProject(storedForSharing(document).whole()).document.data->original);
  for (const Dataset& other : {Dataset{}, Dataset{.distances = DistanceTable{{0, 2, 2, 0}, 2}}}) {
    CHECK(*readProject(wholeProject({std::make_shared<const Dataset>(other), 0, document.screen})).document.data ==
          other);
  }
  const Document voice = withBuiltIn(document, *findBuiltIn("voice"));
  CHECK(readProject(wholeProject(voice)).document.data->recording->clean == voice.data->recording->clean);
}

TEST_CASE("a project's unusable settings give way to the defaults, with a remark") {
  for (const auto& [from, to, named] :
       std::vector<std::array<const char*, 3>>{{R"("ward")", R"("median")", "hierarchy.linkage"},
                                               {R"("view.snap":true)", R"("view.snap":"yes")", "view.snap"},
                                               {R"("view.snap":true)", R"("kmeans.k":0)", "kmeans.k"},
                                               {R"("view.snap":true)", R"("kmeans.k":2.5)", "kmeans.k"},
                                               {R"("view.snap":true)", R"("kmeans.medoids":[1e300])", "kmeans.medoids"},
                                               {R"("view.snap":true)", R"("warp":9)", "warp"},
                                               {R"("agnes")", R"("optics")", "panes"},
                                               {R"("screen":"hierarchy")", R"("screen":"attic")", "screen"}}) {
    const auto [document, remark] = readProject(projectWith(from, to));
    CHECK(remark.c_str() == Contains(named));
    CHECK(document.settings.whole(parameters::k) == 3);
    CHECK(document.data->size() == 3);
  }
}

TEST_CASE("a damaged project is refused") {
  for (const auto& [from, to, why] : std::vector<std::array<std::string, 3>>{
           {"project 1", "project 2", "newer Shoal"},
           {"shoal", "whale", "not a Shoal project"},
           {R"("rows":3)", R"("rows":4)", "wrong length"},
           {"[1,2]", "[-1,2]", "out of range"},
           {"[1,2]", std::string(5000, '[') + std::string(5000, ']'), "too many parts"},
           {R"("headerRow":1)", R"("headerRow":6)", "out of range"},
           {R"("title")", R"("tile")", "missing"},
           {"p\nq\n", "pqr\n", "\"classes\" holds a number out of range"},
           {R"("title")", R"("builtIn":"atlantis","title")", "only a newer Shoal has"}}) {
    CHECK_THROWS_WITH_AS(readProject(projectWith(from, to)), Contains(why.c_str()), InputError);
  }
  const std::string whole = wholeProject(richDocument());
  for (std::size_t length = 0; length < whole.size(); length += 7) {
    CHECK_THROWS_AS(readProject(whole.substr(0, length)), InputError);
  }
}

TEST_CASE("a project with a byte changed is refused, or can be shown and exported") {
  const std::string whole = wholeProject(richDocument());
  Random random(1);
  Driver page;
  int opened = 0;
  for (int trial = 0; trial < 400; ++trial) {
    std::string bytes = whole;
    bytes[random.below(static_cast<int>(bytes.size()))] = "019-\x1e\n\xff\x7f"[random.below(8)];
    Document document;
    if (failureOf([&] { document = readProject(bytes).document; })) continue;
    CHECK(labelledTable(*document.data, {0, 1, 0}).contains("2\r\n"));
    if (++opened % 6 != 0) continue;
    page.workspace().open(document);
    page.settle();
    CHECK_FALSE(page.narration().empty());
  }
  CHECK(opened > 30);
}

// A link names built-in data, and leaves out default settings, so within a format neither may ever change.
TEST_CASE("the built-in data and the defaults are those of format 1") {
  const std::map<std::string, std::uint32_t> checksums{
      {"example", 992840361},   {"blobs", 99494554},      {"moons", 249656502},       {"rings", 187776882},
      {"bridge", 193424129},    {"spirals", 723232743},   {"sizes", 794200192},       {"densities", 303741504},
      {"stretched", 565505274}, {"uniform", 82051250},    {"outliers", 923707208},    {"iris", 125542480},
      {"penguins", 783834240},  {"gapminder", 474187051}, {"earthquakes", 522728326}, {"customers", 404672360},
      {"patients", 404617900},  {"voice", 833967527}};
  for (const auto& [key, expected] : checksums) {
    const Document document = withBuiltIn({.screen = "kmeans"}, *findBuiltIn(key));
    const std::string link = storedForSharing(document).whole();
    CHECK(link.size() < 400);
    std::uint64_t sum = 0;
    const SharedDataset data = readProject(link).document.data;
    for (const double value : data->points.values)
      sum = sum * 1'000'003 + std::bit_cast<std::uint64_t>(value) % 999'999'937;
    CHECK_MESSAGE(sum % 1'000'000'007 == expected, key);
  }
  const std::map<std::string, double> defaults{
      {"data.count", 150}, {"data.spread", 1},       {"data.seed", 1},   {"kmeans.k", 3},     {"kmeans.seeding", 1},
      {"kmeans.seed", 1},  {"hierarchy.linkage", 1}, {"hierarchy.k", 3}, {"dbscan.eps", 1.5}, {"dbscan.minPts", 3}};
  for (const auto& [key, value] : defaults) CHECK_MESSAGE(findParameter(key)->initial == value, key);
}

TEST_CASE("the keeper sends data only when it changes, and starts a new piece rather than replace own work") {
  FakeHost host;
  Workspace workspace(firstDocument());
  Keeper keeper(host, workspace);
  keeper.start(false);
  answer(host, "restoreWork");
  const auto save = [&] {
    keeper.update();
    const Message& sent = host.pending.back().message;
    return std::pair<int, bool>(sent.data["piece"], sent.bytes.size() > sent.data["sceneBytes"].get<std::size_t>());
  };
  keeper.update();
  CHECK(host.pending.back().topic != "saveWork");
  workspace.open(withBuiltIn(workspace.document(), *findBuiltIn("moons")));
  CHECK(save() == std::pair(0, true));
  workspace.goTo({2});
  CHECK(save() == std::pair(0, false));
  workspace.editData([](Dataset& data) { data.add(std::array{1.0, 2.0}); });
  CHECK(save() == std::pair(0, true));
  workspace.open(withBuiltIn(workspace.document(), *findBuiltIn("rings")));
  CHECK(save() == std::pair(1, true));
  answer(host, "links", {.bytes = wholeProject(richDocument())});
  CHECK(save() == std::pair(2, true));
  workspace.undo();
  CHECK(save() == std::pair(1, true));
}

TEST_CASE("saved work of a newer format is left as it is") {
  FakeHost host;
  Workspace workspace(firstDocument());
  Keeper keeper(host, workspace);
  keeper.start(false);
  answer(host, "restoreWork", {.bytes = projectWith("project 1", "project 2")});
  CHECK(workspace.notice()->text.c_str() == Contains("newer Shoal"));
  workspace.goTo({2});
  keeper.update();
  CHECK(host.pending.back().message.data["piece"] == 1);
}

TEST_CASE("exported cells that a spreadsheet would run stay text") {
  for (const auto& [name, written] : std::vector<std::array<std::string, 2>>{{"=A1", "'=A1"},
                                                                             {" @SUM(1)", "' @SUM(1)"},
                                                                             {"+1+1", "'+1+1"},
                                                                             {"-E1", "'-E1"},
                                                                             {"-1e5+A1", "'-1e5+A1"},
                                                                             {"a;=1", "\"a;=1\""},
                                                                             {"=\"a\"", "\"'=\"\"a\"\"\""},
                                                                             {"-1.5e-07", "-1.5e-07"}}) {
    const Dataset data{.points = Points::fromRows({{-0.1, 2}}), .rowNames = {name}};
    CHECK(labelledTable(data, {noise}) == "\xEF\xBB\xBFname,x,y,cluster\r\n" + written + ",-0.1,2,0\r\n");
  }
  CHECK(fileNameFor("../a: \"b\"?", ".csv") == "a-b.csv");
}

TEST_CASE("labels stay on their rows when points are erased, and leave the file when one is moved") {
  Workspace workspace(richDocument());
  workspace.editData([](Dataset& data) { data.erase(std::array{0}); });
  CHECK(labelledTable(*workspace.document().data, {1, 0}) == "\xEF\xBB\xBFh;cluster\r\na;\r\nb;2\r\nc;\r\nd;1\r\n");
  workspace.editData([](Dataset& data) { data.points[1][0] = 4; });
  CHECK(labelledTable(*workspace.document().data, {1, 0}).ends_with("Ци,4,7,p,1\r\n"));
}

TEST_CASE("a typed table ignores what is blank, and names what is wrong") {
  TypedTable points = TypedTable::blank(false);
  points.rows[0].cells[1] = "sqrt(16)";
  points.rows[7].cells[1] = "1/4";
  CHECK(points.dataset().points == Points::fromRows({{4}, {0.25}}));
  CHECK(points.dataset().rowNames == std::vector<std::string>{"A", "H"});
  points.addSpareRows();
  CHECK(points.rows.back().name == "J");
  points.rows[7].cells[0] = "2";
  CHECK_THROWS_WITH(points.dataset(), "The x of A is missing.");

  TypedTable distances = TypedTable::blank(true);
  distances.rows[2].cells[0] = "3";
  CHECK(distances.dataset().distances == DistanceTable{{0, 3, 3, 0}, 2});
  distances.rows[2].cells[0] = "-3";
  CHECK_THROWS_WITH(distances.dataset(), Contains("between A and C is negative"));

  const Dataset exact{.points = Points::fromRows({{0.1 + 0.2, -1e-7}, {1e22, 1.0 / 3}})};
  CHECK(TypedTable::of(exact).dataset().points == exact.points);
}

}  // namespace shoal::test
