#include "output/output_folder.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "base/errors.hpp"

namespace rayreel {

namespace {

Path created(const Path& folder) {
    std::error_code error;
    if (!folder.empty()) create_directories(folder, error);
    if (error)
        throw OutputError("{}: cannot make this folder: {}", folder.string(), error.message());
    return folder;
}

}  // namespace

OutputFolder::OutputFolder(const Path& path, const std::vector<Reservation>& reservations)
    : Folder(created(path)), lock_(*this, reservations) {}

bool OutputFolder::write(std::string name, ByteView bytes, const std::function<bool()>& replaces) {
    Draft draft(*this, std::move(name));
    draft.write(bytes);
    return draft.publish(replaces);
}

void OutputFolder::check_still_there() const {
    struct stat opened{};
    struct stat named{};
    if (fstat(descriptor(), &opened) != 0 || stat((path() / ".").c_str(), &named) != 0 ||
        opened.st_dev != named.st_dev || opened.st_ino != named.st_ino) {
        throw OutputError("{}: the folder was moved or removed during the run", path().string());
    }
}

OutputFolder::Draft::Draft(OutputFolder& folder, std::string final_name)
    : folder_(folder),
      final_name_(std::move(final_name)),
      name_(folder.lock_.temporary_name(folder.drafts_++)),
      file_(folder.create(name_)) {
    if (!file_.is_open()) fail();
}

OutputFolder::Draft::~Draft() {
    if (!name_.empty()) unlinkat(folder_.descriptor(), name_.c_str(), 0);
}

void OutputFolder::Draft::write(ByteView bytes) {
    if (!write_all(file_.descriptor(), bytes)) fail();
}

bool OutputFolder::Draft::publish(const std::function<bool()>& replaces) {
    if (!file_.close()) fail();
    const int folder = folder_.descriptor();
    if (renameat2(folder, name_.c_str(), folder, final_name_.c_str(), RENAME_NOREPLACE) != 0) {
        if (!replaces()) return false;
        if (renameat(folder, name_.c_str(), folder, final_name_.c_str()) != 0) fail();
    }
    name_.clear();
    return true;
}

void OutputFolder::Draft::fail() const {
    const std::string reason = system_reason();
    folder_.check_still_there();
    throw OutputError("{}: cannot be written: {}", final_path().string(), reason);
}

}  // namespace rayreel
