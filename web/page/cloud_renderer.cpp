#include "web/page/cloud_renderer.hpp"

#include <cstddef>

namespace shoal {
namespace {

constexpr const char* vertexShader = R"(#version 300 es
layout(location = 0) in vec2 position;
layout(location = 1) in vec4 colour;
layout(location = 2) in vec2 glyphAndSize;
uniform vec4 scaleAndShift;
uniform float cloudRadius;
flat out vec4 ink;
flat out vec3 shape;
void main() {
  float radius = cloudRadius * glyphAndSize.y / 100.0;
  float reach = radius * (glyphAndSize.x == 3.0 ? 1.25 : 1.0) + (radius < 2.0 ? 0.5 : 1.5);
  gl_Position = vec4(position * scaleAndShift.xy + scaleAndShift.zw, 0, 1);
  gl_PointSize = 2.0 * reach;
  ink = colour;
  shape = vec3(glyphAndSize.x, radius, reach);
})";

// The glyphs of paintGlyph, as distances from their edges.
constexpr const char* fragmentShader = R"(#version 300 es
precision mediump float;
uniform vec3 paper;
flat in vec4 ink;
flat in vec3 shape;
out vec4 result;
void main() {
  vec2 p = abs(gl_PointCoord - 0.5) * 2.0 * shape.z;
  float radius = shape.y;
  float thickness = max(1.0, radius * 0.4);
  float outside = length(p) - radius;
  if (shape.x == 2.0) outside = max(outside, abs(p.x - p.y) * 0.707 - thickness * 0.5);
  if (shape.x == 3.0) outside = (p.x + p.y - radius * 1.25) * 0.707;
  if (shape.x == 4.0) outside = max(p.x, p.y) - radius * 0.9;
  float edge = clamp(0.5 - outside, 0.0, 1.0);
  float inked = shape.x == 1.0 && radius > 1.5 ? min(edge, clamp(0.5 + outside + thickness, 0.0, 1.0)) : edge;
  float covered = radius >= 3.0 && shape.x != 2.0 ? clamp(1.3 - outside, 0.0, 1.0) : edge;
  result = vec4(mix(paper, ink.rgb, inked / max(covered, 0.001)), covered * ink.a);
})";

GLuint linkProgram() {
  const GLuint program = glCreateProgram();
  for (const auto& [kind, source] : {std::pair{GL_VERTEX_SHADER, vertexShader}, {GL_FRAGMENT_SHADER, fragmentShader}}) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(program);
  return program;
}

template <class T>
void upload(const std::vector<T>& values) {
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(values.size() * sizeof(T)), values.data(), GL_STATIC_DRAW);
}

}  // namespace

void GpuClouds::add(ImDrawList& list, const Cloud& cloud, const Viewport& viewport, Colour paper, double scale) {
  struct Ticket {
    GpuClouds* clouds;
    std::size_t index;
  } ticket{this, draws_.size()};
  draws_.push_back({cloud, viewport, paper, scale});
  const auto callback = [](const ImDrawList*, const ImDrawCmd* command) {
    const auto [clouds, index] = *static_cast<const Ticket*>(command->UserCallbackData);
    clouds->render(clouds->draws_[index], command->ClipRect);
  };
  list.AddCallback(callback, &ticket, sizeof ticket);
  list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);  // NOLINT(performance-no-int-to-ptr)
}

bool GpuClouds::bind(const std::shared_ptr<const void>& array) {
  const auto [entry, isNew] = buffers_.try_emplace(array);
  if (isNew) glGenBuffers(1, &entry->second.name);
  entry->second.used = true;
  glBindBuffer(GL_ARRAY_BUFFER, entry->second.name);
  return isNew;
}

Vec GpuClouds::bindPositions(const std::shared_ptr<const std::vector<Vec>>& positions) {
  if (bind(positions)) {
    const Vec origin = buffers_[positions].origin = (*positions)[positions->size() / 2];
    std::vector<ImVec2> relative(positions->size());
    std::ranges::transform(*positions, relative.begin(), [origin](Vec point) {
      return ImVec2(static_cast<float>(point.x - origin.x), static_cast<float>(point.y - origin.y));
    });
    upload(relative);
  }
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
  return buffers_[positions].origin;
}

void GpuClouds::bindDots(const std::shared_ptr<const std::vector<Dot>>& dots) {
  if (bind(dots)) upload(*dots);
  glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Dot), nullptr);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
  glVertexAttribPointer(2, 2, GL_UNSIGNED_BYTE, GL_FALSE, sizeof(Dot), reinterpret_cast<void*>(offsetof(Dot, glyph)));
}

void GpuClouds::render(const Draw& draw, const ImVec4& clip) {
  if (program_ == 0) {
    program_ = linkProgram();
    glGenVertexArrays(1, &vertexArray_);
  }
  glUseProgram(program_);
  glBindVertexArray(vertexArray_);
  for (const GLuint attribute : {0, 1, 2}) glEnableVertexAttribArray(attribute);
  const Vec origin = draw.viewport.toScreen(bindPositions(draw.cloud.positions)) * draw.scale;
  bindDots(draw.cloud.dots);

  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const Vec unit = draw.viewport.scale() * (2 * draw.scale);
  glUniform4f(glGetUniformLocation(program_, "scaleAndShift"), unit.x / screen.x, unit.y / screen.y,
              2 * origin.x / screen.x - 1, 1 - 2 * origin.y / screen.y);
  glUniform1f(glGetUniformLocation(program_, "cloudRadius"), draw.cloud.radius * draw.scale);
  glUniform3f(glGetUniformLocation(program_, "paper"), draw.paper.red / 255.0F, draw.paper.green / 255.0F,
              draw.paper.blue / 255.0F);
  glScissor(static_cast<int>(clip.x), static_cast<int>(screen.y - clip.w),
            static_cast<int>(std::max(0.0F, clip.z - clip.x)), static_cast<int>(std::max(0.0F, clip.w - clip.y)));
  glDrawArrays(GL_POINTS, 0, static_cast<int>(draw.cloud.dots->size()));
}

std::size_t GpuClouds::pointsToUpload() const {
  std::size_t points = 0;
  for (const Draw& draw : draws_) {
    if (!buffers_.contains(draw.cloud.positions) || !buffers_.contains(draw.cloud.dots))
      points += draw.cloud.dots->size();
  }
  return points;
}

void GpuClouds::sweep() {
  std::erase_if(buffers_, [](const auto& entry) {
    if (!entry.second.used) glDeleteBuffers(1, &entry.second.name);
    return !entry.second.used;
  });
  for (auto& [array, buffer] : buffers_) buffer.used = false;
}

void GpuClouds::forgetContext() {
  buffers_.clear();
  program_ = 0;
}

}  // namespace shoal
