#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <queue>
#include <vector>

namespace shoal::hierarchy {

/// A priority queue that gives its least item first. Only the items that are due soon are kept in a heap, which then
/// fits in the cache; the rest wait unsorted.
template <class Item>
class StagedQueue {
 public:
  void push(const Item& item) {
    if (lastDue_ && item < *lastDue_) {
      due_.push(item);
    } else {
      waiting_.push_back(item);
    }
  }

  /// The queue must not be empty.
  Item pop() {
    if (due_.empty()) stageNext();
    const Item least = due_.top();
    due_.pop();
    return least;
  }

 private:
  void stageNext() {
    const auto first = waiting_.end() - 1 - std::ssize(waiting_) / 8;
    std::nth_element(waiting_.begin(), first, waiting_.end(), std::greater{});
    lastDue_ = *first;
    due_ = Heap(first, waiting_.end());
    waiting_.erase(first, waiting_.end());
  }

  using Heap = std::priority_queue<Item, std::vector<Item>, std::greater<>>;
  Heap due_;
  std::vector<Item> waiting_;
  /// No waiting item is less than this, and none that is due is greater.
  std::optional<Item> lastDue_;
};

}  // namespace shoal::hierarchy
