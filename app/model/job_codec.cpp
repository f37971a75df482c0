#include "app/model/job_codec.hpp"

namespace shoal {
namespace {

class ByteSink final : public std::streambuf {
 public:
  std::size_t count = 0;
  std::string* kept = nullptr;

 protected:
  std::streamsize xsputn(const char* bytes, std::streamsize size) override {
    count += size;
    if (kept) kept->append(bytes, size);
    return size;
  }
};

}  // namespace

std::string writtenAtOnce(const std::function<void(std::ostream&)>& write) {
  std::string bytes;
  ByteSink sink;
  std::ostream stream(&sink);
  write(stream);
  bytes.reserve(sink.count);
  sink.kept = &bytes;
  write(stream);
  return bytes;
}

}  // namespace shoal
