#include "output/folder.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <memory>

#include "base/errors.hpp"

namespace rayreel {

namespace {

Ownership unreadable() {
    return {Ownership::Kind::kForeign, "not a file that rayreel can read"};
}

}  // namespace

Folder::Folder(Path path)
    : path_(std::move(path)),
      directory_(::open(path_.empty() ? "." : path_.c_str(), O_DIRECTORY | O_CLOEXEC)) {
    if (!directory_.is_open() && errno != ENOENT) {
        throw OutputError("{}: cannot be used as a folder: {}", path_.string(), system_reason());
    }
}

void Folder::list(const std::function<void(std::string_view)>& visit) const {
    if (!exists()) return;
    const auto close = [](DIR* stream) { closedir(stream); };
    const std::unique_ptr<DIR, decltype(close)> stream(
        fdopendir(openat(descriptor(), ".", O_DIRECTORY | O_CLOEXEC)));
    while (stream) {
        errno = 0;
        const dirent* entry = readdir(stream.get());
        if (entry == nullptr) break;
        visit(entry->d_name);
    }
    if (errno != 0) throw OutputError("{}: cannot be listed: {}", path_.string(), system_reason());
}

std::optional<Ownership> Folder::open(const std::string& name, File& file) const {
    if (!exists()) return Ownership();
    file = File(openat(descriptor(), name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    struct stat status{};
    if (!file.is_open() || fstat(file.descriptor(), &status) != 0) {
        if (errno == ENOENT) return Ownership();
        return errno == ELOOP ? Ownership{Ownership::Kind::kForeign, "a link"} : unreadable();
    }
    if (S_ISREG(status.st_mode)) return std::nullopt;
    return S_ISDIR(status.st_mode) ? Ownership{Ownership::Kind::kFolder} : unreadable();
}

std::optional<Ownership> Folder::read(const std::string& name, Bytes& bytes) const {
    File file;
    if (auto other = open(name, file)) return other;
    if (read_all(file.descriptor(), bytes, kLargestOutput)) return std::nullopt;
    return unreadable();
}

File Folder::create(const std::string& name) const {
    return File(openat(descriptor(), name.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
}

bool Folder::remove(const std::string& name) const {
    if (unlinkat(descriptor(), name.c_str(), 0) == 0) return true;
    if (errno == ENOENT) return false;
    throw OutputError("{}: cannot be removed: {}", (path_ / name).string(), system_reason());
}

}  // namespace rayreel
