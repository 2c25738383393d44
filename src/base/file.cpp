#include "base/file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "base/errors.hpp"
#include "base/limits.hpp"

namespace rayreel {

namespace {

/// After a failed read or write: waits and returns true if the descriptor was only not ready. A
/// parent may hand over a pipe that does not block.
bool waited_for(int descriptor, short event) {
    if (errno != EAGAIN) return false;
    pollfd ready{descriptor, event};
    return poll(&ready, 1, -1) >= 0 || errno == EINTR;
}

}  // namespace

bool File::close() {
    return !is_open() || ::close(std::exchange(descriptor_, -1)) == 0;
}

bool read_all(int descriptor, Bytes& bytes, std::size_t limit) {
    struct stat status{};
    if (fstat(descriptor, &status) != 0) return false;
    const auto expected = static_cast<std::size_t>(status.st_size);
    for (std::size_t size = 0; std::max(size, expected) <= limit;) {
        if (bytes.size() <= std::max(size, expected)) {
            bytes.resize(std::min(std::max(2 * size, expected + 4096), limit + 1));
        }
        const ssize_t count = read(descriptor, &bytes[size], bytes.size() - size);
        if (count < 0 && waited_for(descriptor, POLLIN)) continue;
        if (count < 0) return false;
        size += count;
        // A read that stops short at the stated size has met the end.
        if (count == 0 || size == expected) {
            bytes.resize(size);
            return true;
        }
    }
    errno = EFBIG;
    return false;
}

bool write_all(int descriptor, ByteView bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && waited_for(descriptor, POLLOUT)) continue;
        if (count < 0) return false;
        bytes = bytes.subspan(count);
    }
    return true;
}

Bytes read_input(const Path& path) {
    const File file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
    Bytes bytes;
    if (file.is_open() && read_all(file.descriptor(), bytes, limits::kFileBytes)) return bytes;
    if (errno == EFBIG) {
        throw InputError("{}: larger than the limit of {} MiB", path.string(),
                         limits::kFileBytes >> 20);
    }
    throw InputError("{}: cannot be read: {}", path.string(), system_reason());
}

}  // namespace rayreel
