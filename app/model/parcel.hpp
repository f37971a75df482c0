#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace shoal {

/// Bytes on their way out of the page, in pieces. Large ones stay where they lie, so that the browser can fetch them a
/// slice at a time and no frame has to copy a million points.
class Parcel {
 public:
  /// Keeps bytes alive and unchanged.
  using Owner = std::shared_ptr<const void>;

  Parcel() = default;
  Parcel(std::string bytes);

  /// Bytes that are few, or that have no owner, are copied.
  void add(std::string_view bytes, const Owner& owner = nullptr);
  void append(const Parcel& other);

  std::size_t size() const { return size_; }
  /// The longest run of bytes that starts at a position below `size()`.
  std::string_view from(std::size_t position) const;
  std::string whole() const;

 private:
  struct Piece {
    std::size_t start = 0;
    std::string_view bytes;
    Owner owner;
  };

  void sealTail();

  std::vector<Piece> pieces_;
  /// Copied bytes that follow the pieces.
  std::string tail_;
  std::size_t size_ = 0;
};

}  // namespace shoal
