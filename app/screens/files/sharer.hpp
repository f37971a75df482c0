#pragma once

#include <optional>
#include <string>

#include "app/screens/screen.hpp"

namespace shoal {

/// Sends a project or an assignment out as a link, a QR code, a file or a copy of the page, and says how that went.
class Sharer {
 public:
  struct Link {
    /// The page's address; empty if it is not on the web.
    std::string page;
    /// Empty if it does not fit in a link.
    std::string scene;
    /// A byte for each square of the QR code, row after row.
    std::string squares;
    int side = 0;

    /// Why there is no link, as a sentence. `what` is as in "This data".
    std::string obstacle(std::string_view what) const;
  };

  /// More than this is not worth compressing to see whether it fits.
  static constexpr std::size_t mostLinkBytes = 2'000'000;

  void makeLink(Host& host, Parcel bytes);
  /// Nothing until the browser has made it.
  const std::optional<Link>& link() const { return link_; }
  /// The link, a button that copies it, and its QR code. There must be a link.
  void showLink(Context& context, Rect& column, double codeHeight = 284);

  void copy(Host& host, const std::string& text);
  /// `topic` is "saveFile", "saveProject" (which compresses) or "savePage".
  void save(Host& host, std::string_view topic, const std::string& name, Parcel bytes);

  /// What came of the last press.
  std::string outcome;

 private:
  std::optional<Link> link_;
  Host::Call linking_;
  Host::Call copying_;
  Host::Call saving_;
};

}  // namespace shoal
