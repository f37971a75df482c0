#pragma once

#include <array>
#include <map>
#include <memory>
#include <vector>

#include <GLES3/gl3.h>
#include <imgui.h>

#include "app/figures/viewport.hpp"

namespace shoal {

/// Draws large clouds as point sprites. Buffers stay on the GPU, so panning a million points uploads nothing.
class GpuClouds {
 public:
  void add(ImDrawList& list, const Cloud& cloud, const Viewport& viewport, Colour paper, double scale);
  /// Call before each pass of the interface, which may add clouds afresh.
  void beginPass() { draws_.clear(); }
  /// How many points the next render has to send to the GPU.
  std::size_t pointsToUpload() const;
  /// Call after rendering: frees the buffers that the frame did not use.
  void sweep();
  /// After the context is lost, the names of its objects mean nothing.
  void forgetContext();

 private:
  struct Draw {
    Cloud cloud;
    Viewport viewport;
    Colour paper;
    double scale = 1;
  };
  struct Buffer {
    GLuint name = 0;
    /// Positions are stored relative to this, as floats cannot hold a large offset.
    Vec origin;
    bool used = false;
  };

  void render(const Draw& draw, const ImVec4& clip);
  Vec bindPositions(const std::shared_ptr<const std::vector<Vec>>& positions);
  void bindDots(const std::shared_ptr<const std::vector<Dot>>& dots);
  /// Binds the buffer for an array. True if it is new, and so has still to be filled.
  bool bind(const std::shared_ptr<const void>& array);

  std::vector<Draw> draws_;
  std::map<std::shared_ptr<const void>, Buffer> buffers_;
  GLuint program_ = 0;
  GLuint vertexArray_ = 0;
};

}  // namespace shoal
