#pragma once

#include <optional>
#include <set>
#include <string>

#include "app/screens/files/sharer.hpp"

namespace shoal {

/// The scene as a link, a QR code, an iframe, a project file or a copy of the page.
class ShareDialog {
 public:
  void open(Host& host, const Document& document);
  void show(Context& context);

 private:
  std::string snippet() const;
  void showLink(Context& context, Rect& column);
  void showEmbedding(Context& context, Rect& column);
  void showFiles(Context& context, Rect& column);
  void save(Host& host, bool asPage);

  /// The scene as it was when the dialog opened.
  std::optional<Document> document_;
  Sharer sharer_;
  int page_ = 0;
  std::set<std::string> hidden_{"tabs", "data"};
};

}  // namespace shoal
