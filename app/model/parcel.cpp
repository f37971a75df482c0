#include "app/model/parcel.hpp"

#include <algorithm>
#include <utility>

namespace shoal {
namespace {

constexpr std::size_t mostBytesCopied = 16'384;

}  // namespace

Parcel::Parcel(std::string bytes) : tail_(std::move(bytes)), size_(tail_.size()) {
  if (size_ > mostBytesCopied) sealTail();
}

void Parcel::sealTail() {
  if (tail_.empty()) return;
  const auto kept = std::make_shared<const std::string>(std::exchange(tail_, {}));
  pieces_.push_back({size_ - kept->size(), *kept, kept});
}

void Parcel::add(std::string_view bytes, const Owner& owner) {
  if (owner && bytes.size() > mostBytesCopied) {
    sealTail();
    pieces_.push_back({size_, bytes, owner});
  } else {
    tail_ += bytes;
  }
  size_ += bytes.size();
}

void Parcel::append(const Parcel& other) {
  for (const Piece& piece : other.pieces_) add(piece.bytes, piece.owner);
  add(other.tail_);
}

std::string_view Parcel::from(std::size_t position) const {
  if (size_ - position <= tail_.size()) return std::string_view(tail_).substr(tail_.size() - (size_ - position));
  const Piece& piece = *std::prev(std::ranges::upper_bound(pieces_, position, {}, &Piece::start));
  return piece.bytes.substr(position - piece.start);
}

std::string Parcel::whole() const {
  std::string bytes;
  bytes.reserve(size_);
  while (bytes.size() < size_) bytes += from(bytes.size());
  return bytes;
}

}  // namespace shoal
