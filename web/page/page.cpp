// Binds the application for web/page/main.ts: a GLFW window, input, frames, and the browser's services.
#include <cstdint>
#include <string>

#include <GLFW/glfw3.h>
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>
#include <imgui_impl_opengl3.h>

#include "app/model/job.hpp"
#include "app/screens/application.hpp"
#include "web/page/browser_typesetter.hpp"
#include "web/page/cloud_renderer.hpp"
#include "web/page/mirror_changes.hpp"

namespace shoal {
namespace {

using emscripten::val;

/// It is good only until memory next grows.
val viewOf(std::string_view bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

/// Embind's own conversion does not notice when memory runs out, and then writes over the start of the heap.
void appendBytes(std::string& bytes, const val& array) {
  const std::size_t start = bytes.size();
  bytes.resize(start + array["length"].as<std::size_t>());
  viewOf(std::string_view(bytes).substr(start)).call<void>("set", array);
}

/// Copies a parcel's bytes from `begin` to `end` to the same places in a Uint8Array.
void copyParcel(const Parcel& parcel, const val& array, std::size_t begin, std::size_t end) {
  while (begin < end) {
    const std::string_view run = parcel.from(begin).substr(0, end - begin);
    array.call<void>("set", viewOf(run), begin);
    begin += run.size();
  }
}

class BrowserHost final : public Host {
 public:
  explicit BrowserHost(val services) : services_(std::move(services)) {}
  double now() const override { return emscripten_get_now() / 1000; }
  double date() const override { return val::global("Date").call<double>("now") / 1000; }

 private:
  void send(int id, std::string_view topic, const Outgoing& message) override {
    services_.call<void>("request", id, std::string(topic),
                         message.data.dump(-1, ' ', false, Json::error_handler_t::replace), message.bytes);
  }
  void cancel(int id) override { services_.call<void>("cancel", id); }

  val services_;
};

class Page {
 public:
  Page(val services, val lettering)
      : host_(std::move(services)),
        typesetter_(std::move(lettering)),
        application_(host_, [this](auto&&... arguments) { clouds_.add(arguments...); }) {
    ui().paint.typesetter = &typesetter_;
    glfwInit();
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    window_ = glfwCreateWindow(1, 1, "Shoal", nullptr, nullptr);
    glfwMakeContextCurrent(window_);
    ImGui_ImplOpenGL3_Init("#version 300 es");
  }

  ui::Ui& ui() { return application_.ui(); }

  void setEnvironment(double width, double height, double pixelRatio, bool prefersDark, bool reducedMotion,
                      bool coarsePointer) {
    ui().environment = {{width, height}, pixelRatio, prefersDark, reducedMotion, coarsePointer};
  }

  /// Takes in a slice of the bytes of the next reply, which has `total` in all.
  void receive(const val& slice, std::size_t total) {
    if (incomingFailure_) return;
    incomingFailure_ = failureOf([&] {
      incoming_.reserve(total);
      appendBytes(incoming_, slice);
      roomToUnpack_.reserve(total);
      roomToUnpack_.resize(incoming_.size());
    });
  }

  void reply(int id, const std::string& json) {
    std::string().swap(roomToUnpack_);
    Message message{Json::parse(json), std::exchange(incoming_, {})};
    if (const auto failure = std::exchange(incomingFailure_, {})) message.data["error"] = *failure;
    if (auto failure = failureOf([&] { host_.deliver(id, std::move(message)); })) {
      application_.workspace().tell({std::move(*failure), true});
    }
  }

  /// Runs the interface. Returns the seconds until it wants to run again, or a negative number to rest.
  double update() {
    typesetter_.sweep();
    clouds_.beginPass();
    application_.update();
    return ui().wakeDelay().value_or(-1);
  }

  std::string mirrorChanges() { return mirror_.since(ui()); }

  bool renderIsLong() const { return clouds_.pointsToUpload() > 300'000; }

  void render() {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    int width = 0;
    int height = 0;
    glfwGetWindowSize(window_, &width, &height);
    if (width != static_cast<int>(size.x) || height != static_cast<int>(size.y)) {
      glfwSetWindowSize(window_, static_cast<int>(size.x), static_cast<int>(size.y));
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    clouds_.sweep();
  }

  /// Call while the context is lost, when freeing its objects does no harm. The next render makes new ones.
  void forgetContext() {
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
    clouds_.forgetContext();
  }

 private:
  BrowserHost host_;
  BrowserTypesetter typesetter_;
  GpuClouds clouds_;
  Application application_;
  MirrorChanges mirror_;
  GLFWwindow* window_;
  std::string incoming_;
  /// Memory is slow the first time that it is written, so that is done slice by slice, and not all in the last task.
  std::string roomToUnpack_;
  std::optional<std::string> incomingFailure_;
};

/// Runs in a worker. Returns the packed result, or a sentence that says why there is none.
val runJob(std::uintptr_t work, const val& request, const val& onProgress) {
  double reportedAt = emscripten_get_now();
  const Progress progress([&](double share) {
    if (emscripten_get_now() - reportedAt < 50) return;
    reportedAt = emscripten_get_now();
    onProgress(share);
  });
  val result;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the address comes from this same module, running in the page.
  const auto run = reinterpret_cast<PackedWork>(work);
  const auto failure = failureOf([&] {
    std::string packed;
    appendBytes(packed, request);
    const Parcel parcel = run(std::move(packed), progress);
    result = val::global("Uint8Array").new_(parcel.size());
    copyParcel(parcel, result, 0, parcel.size());
  });
  return failure ? val(*failure) : result;
}

val fontFile() {
  const auto file = ui::regularFontFile();
  return viewOf({reinterpret_cast<const char*>(file.data()), file.size()}).call<val>("slice");
}

}  // namespace

EMSCRIPTEN_BINDINGS(page) {
  emscripten::function("runJob", &runJob);
  emscripten::function("fontFile", &fontFile);
  emscripten::class_<Parcel>("Parcel").function("size", &Parcel::size).function("copy", &copyParcel);
  emscripten::class_<Page>("Page")
      .constructor<val, val>()
      .function("setEnvironment", &Page::setEnvironment)
      .function("receive", &Page::receive)
      .function("reply", &Page::reply)
      .function("update", &Page::update)
      .function("mirrorChanges", &Page::mirrorChanges)
      .function("renderIsLong", &Page::renderIsLong)
      .function("render", &Page::render)
      .function("forgetContext", &Page::forgetContext)
      .function(
          "movePointer", +[](Page& page, double x, double y) { page.ui().movePointer({x, y}); })
      .function(
          "losePointer", +[](Page& page) { page.ui().losePointer(); })
      .function(
          "pressPointer", +[](Page& page, bool down, bool secondary) { page.ui().pressPointer(down, secondary); })
      .function(
          "zoomPointer", +[](Page& page, double factor, double x, double y) { page.ui().zoomPointer(factor, {x, y}); })
      .function(
          "pressKey", +[](Page& page, std::string key) { page.ui().pressKey(std::move(key)); })
      .function(
          "noteFocus", +[](Page& page, std::string id) { page.ui().noteFocus(std::move(id)); })
      .function(
          "keyWasTaken", +[](Page& page) { return page.ui().keyWasTaken(); })
      .function(
          "act", +[](Page& page, std::string id, int kind, std::string value) {
            page.ui().act({std::move(id), static_cast<ui::Action::Kind>(kind), std::move(value)});
          });
}

}  // namespace shoal
