#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/file.hpp"
#include "output/ownership.hpp"

namespace rayreel {

/// Above the largest PNG that rayreel can write.
constexpr std::size_t kLargestOutput = std::size_t{1} << 30;

/// A folder whose files are read or removed. It need not exist. Any thread may use it.
class Folder {
public:
    /// An empty path is the current folder. Throws an OutputError if the path cannot be a folder.
    explicit Folder(Path path);

    const Path& path() const { return path_; }
    bool exists() const { return directory_.is_open(); }
    int descriptor() const { return directory_.descriptor(); }

    /// Calls `visit` with the name of each entry.
    void list(const std::function<void(std::string_view)>& visit) const;

    /// Opens a regular file into `file`, or else says what stands there. Follows no link, and does
    /// not wait on a pipe.
    std::optional<Ownership> open(const std::string& name, File& file) const;
    /// As `open`, and reads the file into `bytes`.
    std::optional<Ownership> read(const std::string& name, Bytes& bytes) const;
    /// A new file, or a closed one with `errno` set.
    File create(const std::string& name) const;

    /// False if it was gone already. Throws an OutputError if it stays.
    bool remove(const std::string& name) const;

private:
    Path path_;
    File directory_;
};

}  // namespace rayreel
