#pragma once

#include <optional>
#include <set>
#include <string>

#include "app/screens/screen.hpp"

namespace shoal {

/// The scene as a link, a QR code, an iframe, a project file or a copy of the page.
class ShareDialog {
 public:
  void open(Host& host, const Document& document);
  void show(Context& context);

 private:
  struct Link {
    /// The page's address; empty if it is not on the web.
    std::string page;
    /// Empty if the scene does not fit in a link.
    std::string scene;
    /// A byte for each square of the QR code, row after row.
    std::string squares;
    int side = 0;
  };

  std::string snippet() const;
  void showLink(Context& context, Rect& column);
  void showEmbedding(Context& context, Rect& column);
  void showFiles(Context& context, Rect& column);
  void copy(Host& host, const std::string& text);
  void save(Host& host, bool asPage);

  /// The scene as it was when the dialog opened.
  std::optional<Document> document_;
  std::optional<Link> link_;
  int page_ = 0;
  std::set<std::string> hidden_{"tabs", "data"};
  std::string outcome_;
  Host::Call linking_;
  Host::Call copying_;
  Host::Call saving_;
};

}  // namespace shoal
