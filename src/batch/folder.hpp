#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/file.hpp"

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

    enum class Entry { kMissing, kFile, kLink, kFolder, kUnreadable };

    /// Opens a regular file into `file`. Follows no link, and does not wait on a pipe.
    Entry open(const std::string& name, File& file) const;
    /// As `open`, and reads the file into `bytes`.
    Entry read(const std::string& name, Bytes& bytes) const;

    /// False if it was gone already. Throws an OutputError if it stays.
    bool remove(const std::string& name) const;

private:
    Path path_;
    File directory_;
};

}  // namespace rayreel
