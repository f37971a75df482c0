#include "tests/app/driver.hpp"

#include <stdexcept>

#include <fmt/format.h>
#include <imgui.h>

#include "app/model/catalogue.hpp"
#include "app/model/job.hpp"

namespace shoal::test {
namespace {

using ui::Role;

bool matches(std::string_view name, std::string_view pattern) {
  return pattern.ends_with('*') ? name.starts_with(pattern.substr(0, pattern.size() - 1)) : name == pattern;
}

/// A renderer would upload the font's textures; here they are only acknowledged.
void acknowledgeTextures() {
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
    if (texture->Status == ImTextureStatus_Destroyed) continue;
    const bool destroy = texture->Status == ImTextureStatus_WantDestroy;
    texture->SetTexID(destroy ? ImTextureID_Invalid : 1);
    texture->SetStatus(destroy ? ImTextureStatus_Destroyed : ImTextureStatus_OK);
  }
}

}  // namespace

void FakeHost::send(int id, std::string_view topic, const Outgoing& message) {
  pending.push_back({id, std::string(topic), {message.data, message.bytes.whole()}});
}

void FakeHost::cancel(int id) {
  std::erase_if(pending, [id](const Sent& sent) { return sent.id == id; });
}

bool FakeHost::finishJobs() {
  const auto job = std::ranges::find(pending, "job", &Sent::topic);
  if (job == pending.end()) return false;
  const Sent sent = std::move(*job);
  pending.erase(job);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the address is that of a function in this program.
  const auto work = reinterpret_cast<PackedWork>(sent.message.data["work"].get<std::uintptr_t>());
  Message reply;
  int reports = 0;
  const Progress progress([&](double) {
    if (longestJob && ++reports > *longestJob) throw std::bad_alloc();
  });
  if (const auto failure = failureOf([&] { reply.bytes = work(sent.message.bytes, progress).whole(); }))
    reply.data["error"] = *failure;
  deliver(sent.id, std::move(reply));
  finishJobs();
  return true;
}

Driver::Driver() : application_(host, [](auto&&...) {}) {
  ui().environment.reducedMotion = true;
  settle();
}

void Driver::settle(bool finishJobs) {
  for (int frame = 0; frame < 20; ++frame) {
    application_.update();
    acknowledgeTextures();
    const bool replied = finishJobs && finishesJobs && host.finishJobs();
    if (!replied && ui().wakeDelay() != 0) return;
  }
  // A run that plays quickly has a step due in every frame.
  if (!find(Role::button, "Pause*")) throw std::runtime_error("The page never comes to rest. It has:\n" + text());
}

const ui::Node* Driver::find(Role role, std::string_view name) const {
  // From the end, so that a dialog's controls are found before those behind it.
  for (const ui::Node& node : nodes() | std::views::reverse) {
    if (node.role == role && matches(node.name, name)) return &node;
  }
  return nullptr;
}

const ui::Node& Driver::get(Role role, std::string_view name) const {
  if (const ui::Node* node = find(role, name)) return *node;
  throw std::runtime_error(fmt::format("There is nothing named \"{}\". The page has:\n{}", name, text()));
}

std::string Driver::text() const {
  std::string all;
  for (const ui::Node& node : nodes()) all += node.name + "\n";
  return all;
}

void Driver::act(const ui::Action& action) {
  ui().act(action);
  settle();
}

void Driver::press(std::string_view name) {
  const ui::Node* node = nullptr;
  for (const Role role : {Role::tab, Role::radio, Role::toggle}) node = node ? node : find(role, name);
  act({(node ? *node : get(Role::button, name)).id});
}

void Driver::choose(std::string_view name, std::string_view option) {
  const ui::Node& select = get(Role::select, name);
  const auto found = std::ranges::find(select.items, option);
  if (found == select.items.end()) throw std::runtime_error(fmt::format("{} has no option \"{}\".", name, option));
  act({select.id, ui::Action::Kind::change, std::to_string(found - select.items.begin())});
}

void Driver::type(std::string_view name, const std::string& typed) {
  const ui::Node* area = find(Role::textarea, name);
  act({(area ? *area : get(Role::field, name)).id, ui::Action::Kind::change, typed});
}

void Driver::slide(std::string_view name, std::int64_t position) {
  act({get(Role::slider, name).id, ui::Action::Kind::change, std::to_string(position)});
}

void Driver::key(const std::string& name) {
  ui().pressKey(name);
  settle();
}

Vec Driver::within(Vec share, std::string_view figure) const {
  const ui::Node* canvas = find(Role::canvas, figure);
  const Rect& rect = (canvas ? *canvas : get(Role::image, figure)).rect;
  return {rect.x + share.x * rect.width, rect.y + share.y * rect.height};
}

void Driver::pointTo(Vec pixel) {
  ui().movePointer(pixel);
  settle();
}

void Driver::pointerDown(bool down) {
  ui().pressPointer(down, false);
  settle();
}

void Driver::drag(Vec from, Vec to) {
  ui().movePointer(from);
  pointerDown(true);
  if (from != to) {
    pointTo(mix(from, to, 0.5));
    pointTo(to);
  }
  pointerDown(false);
}

void Driver::openData(Dataset data) {
  workspace().open(withData(document(), std::move(data)));
  settle();
}

void Driver::open(const std::vector<std::vector<double>>& rows) {
  Dataset data{.points = Points::fromRows(rows), .columns = {"x", "y", "z", "w"}};
  data.columns.resize(data.points.dims, "more");
  openData(std::move(data));
}

std::vector<std::string> Driver::narrateAll() {
  key("Home");
  std::vector<std::string> said{narration()};
  while (!get(Role::button, "Next*").disabled) {
    press("Next*");
    said.push_back(narration());
  }
  return said;
}

}  // namespace shoal::test
