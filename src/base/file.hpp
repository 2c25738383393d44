#pragma once

#include <filesystem>
#include <utility>

#include "base/bytes.hpp"

namespace rayreel {

using Path = std::filesystem::path;

/// Owns a file descriptor, or -1.
class File {
public:
    explicit File(int descriptor = -1) : descriptor_(descriptor) {}
    File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    File& operator=(File&& other) noexcept {
        std::swap(descriptor_, other.descriptor_);
        return *this;
    }
    ~File() { close(); }

    int descriptor() const { return descriptor_; }
    bool is_open() const { return descriptor_ >= 0; }

    /// False, with `errno` set, if a delayed write failed, as happens on network drives.
    bool close();

private:
    int descriptor_;
};

/// Replaces `bytes` with what is left to read. False, with `errno` set, on failure or past `limit`.
bool read_all(int descriptor, Bytes& bytes, std::size_t limit);

/// False, with `errno` set, on failure.
bool write_all(int descriptor, ByteView bytes);

/// The whole of an input file, or of standard input for "-". Throws an InputError that names it.
Bytes read_input(const Path& path);

}  // namespace rayreel
