#include "app/model/job_codec.hpp"

namespace shoal {
namespace {

class ParcelSink final : public std::streambuf {
 public:
  Parcel parcel;
  Parcel::Owner owner;

 protected:
  std::streamsize xsputn(const char* bytes, std::streamsize size) override {
    parcel.add({bytes, static_cast<std::size_t>(size)}, owner);
    return size;
  }
};

}  // namespace

Parcel parcelOf(const Parcel::Owner& owner, const std::function<void(std::ostream&)>& write) {
  ParcelSink sink;
  sink.owner = owner;
  std::ostream stream(&sink);
  write(stream);
  return std::move(sink.parcel);
}

}  // namespace shoal
