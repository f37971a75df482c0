#include <doctest/doctest.h>

#include "app/learn/cards/mastery.hpp"
#include "app/learn/cards/own_cards.hpp"
#include "app/learn/journal.hpp"
#include "tests/app/cards/learner.hpp"

namespace shoal::test {
namespace {

using ui::Role;

struct CardsDriver : Driver {
  void go(const char* errand, const char* subject = "") {
    workspace().sendTo("practice", {errand, subject});
    schedule();
  }
  void schedule() {
    settle();
    answerForecasts(host);
    settle();
  }
  void rate(const char* digit) {
    key(digit);
    schedule();
  }
};

TEST_CASE("Cards: a topic is studied by flipping, answering and rating") {
  CardsDriver driver;
  driver.go("cards", "kmeans.loop");
  CHECK_FALSE(driver.text().contains("Assign each point"));
  driver.key("3");
  driver.key(" ");
  CHECK(driver.text().contains("Assign each point"));
  driver.press("Show me");
  CHECK(driver.narration().contains("nearest"));
  driver.press("Back to the question");
  for (const char* rating : {"Again, 5 min", "Hard, 1 day", "Good, 3 days", "Easy, 8 days"}) {
    CHECK(driver.find(Role::button, rating));
  }
  driver.rate("4");

  CHECK_FALSE(driver.find(Role::image));
  driver.press("The points, and not the centres");
  driver.press("Check");
  CHECK(driver.narration().contains("every point is where it began"));
  CHECK(driver.find(Role::image));
  driver.rate("Enter");
  CHECK(driver.text().contains("Card 3 of"));
  driver.type("Answer", "5");
  driver.press("Check");
  driver.press("Stop for now");
  CHECK(driver.narration() == "You knew 1 of 3 cards at the first try. 2 cards are due today.");
  driver.host.today += 8 * secondsInDay;
  driver.settle();
  CHECK(driver.find(Role::button, "Review 3 cards"));
}

TEST_CASE("Cards: a self-test gives nothing away until its summary") {
  CardsDriver driver;
  driver.go("cards");
  driver.choose("What to test", "DBSCAN");
  driver.press("Test me");
  for (int question = 1; question <= 10; ++question) {
    CHECK(driver.text().contains(fmt::format("Question {} of 10", question)));
    CHECK_FALSE(driver.find(Role::button, "Hint"));
    driver.press("Skip");
  }
  CHECK(driver.narration() == "0 of 10 right");
  CHECK(learn::topicsToWorkOn(driver.store()).size() == 3);
  driver.press("Question 4. Skipped*");
  driver.press("Back to the summary");
  driver.press("Study what I missed");
  CHECK(driver.text().contains("Card 1 of 10"));
}

TEST_CASE("Cards: a self-test comes back in a later visit, until it is left") {
  std::string fourth;
  Json stored;
  {
    CardsDriver first;
    first.go("cards");
    first.press("Test me");
    for (int question = 1; question <= 3; ++question) first.press("Skip");
    fourth = first.text();
    stored = first.store().get("practice.test");
  }
  CardsDriver later;
  later.store().set("practice.test", stored);
  later.press("Practice");
  later.press("Cards");
  CHECK(later.text() == fourth);
  for (int question = 4; question <= 10; ++question) later.press("Skip");
  CHECK(later.narration() == "0 of 10 right");
  later.press("Back to the cards");
  CHECK(later.store().get("practice.test").is_null());
}

TEST_CASE("Cards: the learner writes, edits, studies and deletes a card") {
  CardsDriver driver;
  driver.go("cards");
  driver.press("Write a card");
  driver.type("Front", "{} is ___");
  driver.press("Add the card");
  CHECK(driver.get(Role::alert).name == "Write something on the back of the card.");
  driver.type("Back", "old");
  driver.press("Add the card");
  driver.press("Edit card 1");
  driver.type("Back", "new");
  driver.press("Save the card");
  driver.press("Back to the cards");
  driver.press("Study mine");
  driver.schedule();
  driver.type("Your answer", "NEW");
  driver.press("Check");
  CHECK(driver.narration() == "Right.");
  driver.rate("3");
  driver.press("Write or edit");
  driver.press("Delete card 1");
  driver.press("Cancel");
  CHECK(driver.store().keys("progress.").size() == 2);
  driver.press("Delete card 1");
  driver.press("Delete");
  CHECK(driver.store().keys("progress.").empty());
}

TEST_CASE("Cards: Progress points at the weakest topic, and leads to its cards") {
  CardsDriver driver;
  learn::recordAnswer(driver.store(), {"basics.scale"}, 0.5);
  learn::recordAnswer(driver.store(), {"hca.linkage"}, 0);
  driver.go("progress");
  CHECK(driver.text().contains("Work on this next\nThe five linkages"));
  CHECK(driver.find(Role::toggle, "Units and many columns: Needs work"));
  driver.press("Study its cards");
  CHECK(driver.text().contains("by single linkage"));

  driver.host.deliver(std::ranges::find(driver.host.pending, "watchRecords", &FakeHost::Sent::topic)->id,
                      {{{"problem", "Storage is full."}}});
  for (const char* errand : {"cards", "progress"}) {
    driver.go(errand);
    CHECK(driver.get(Role::alert).name == "Storage is full.");
  }
}

}  // namespace
}  // namespace shoal::test
