#include "web/page/browser_typesetter.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include "app/figures/files/svg.hpp"

namespace shoal {
namespace {

constexpr std::size_t mostIdleLines = 200;
constexpr double widestLine = 4000;

}  // namespace

double BrowserTypesetter::width(std::string_view text, const TextStyle& style) {
  return lettering_.call<double>("width", std::string(text), style.size, style.strong);
}

int BrowserTypesetter::draw(std::string_view text, const TextStyle& style) {
  const auto across = static_cast<int>(std::min(widestLine, width(text, style) + 2));
  const int down = 2 * static_cast<int>(std::ceil(0.85 * style.size));
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontAtlasRect place;
  const int rectangle = atlas.AddCustomRect(across, down, &place);
  if (rectangle == ImFontAtlasRectId_Invalid) return rectangle;
  const auto pixels = lettering_.call<emscripten::val>("pixels", std::string(text), style.size, style.strong,
                                                       cssColour(style.colour), across, down);
  const int rowBytes = 4 * across;
  for (int row = 0; row < down; ++row) {
    auto* target = static_cast<std::uint8_t*>(atlas.TexData->GetPixelsAt(place.x, place.y + row));
    const auto source = pixels.call<emscripten::val>("subarray", row * rowBytes, (row + 1) * rowBytes);
    emscripten::val(emscripten::typed_memory_view(rowBytes, target)).call<void>("set", source);
  }
  return rectangle;
}

void BrowserTypesetter::paint(ImDrawList& list, Vec at, std::string_view text, const TextStyle& style) {
  // The colour is part of the picture, since an emoji must keep its own.
  TextStyle solid = style;
  solid.colour.alpha = 255;
  const auto [entry, isNew] =
      lines_.try_emplace(fmt::format("{} {} {} {}", style.size, style.strong, cssColour(solid.colour), text));
  Line& line = entry->second;
  line = {isNew ? draw(text, solid) : line.rectangle};
  const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontAtlasRect place;
  if (!atlas.GetCustomRect(line.rectangle, &place)) return;
  const ImVec2 low{static_cast<float>(std::round(at.x)), static_cast<float>(std::round(at.y - place.h / 2.0))};
  list.AddImage(atlas.TexRef, low, {low.x + static_cast<float>(place.w), low.y + static_cast<float>(place.h)},
                place.uv0, place.uv1, IM_COL32(255, 255, 255, style.colour.alpha));
}

void BrowserTypesetter::sweep() {
  if (lines_.size() > mostIdleLines) {
    std::erase_if(lines_, [](const auto& entry) {
      if (!entry.second.used) ImGui::GetIO().Fonts->RemoveCustomRect(entry.second.rectangle);
      return !entry.second.used;
    });
  }
  for (auto& [key, line] : lines_) line.used = false;
}

}  // namespace shoal
