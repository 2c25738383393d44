#include "batch/output_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <random>
#include <vector>

#include "base/errors.hpp"

namespace rayreel {

namespace {

constexpr std::string_view kPrefix = ".rayreel-";
constexpr std::size_t kRunLength = kPrefix.size() + 16;

const Path& created(const Path& folder) {
    std::error_code error;
    if (!folder.empty()) create_directories(folder, error);
    if (error)
        throw OutputError("{}: cannot make this folder: {}", folder.string(), error.message());
    return folder;
}

bool is_temporary(std::string_view name) {
    if (!name.starts_with(kPrefix) ||
        name.find_first_not_of("0123456789abcdef", kPrefix.size()) != kRunLength) {
        return false;
    }
    const std::string_view rest = name.substr(kRunLength);
    return rest == ".lock" || (rest.starts_with('-') && rest.ends_with(".tmp"));
}

File create(const Folder& folder, const std::string& name) {
    return File(
        openat(folder.descriptor(), name.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
}

}  // namespace

OutputFolder::OutputFolder(const Path& path) : Folder(created(path)) {
    remove_dead_runs();
}

OutputFolder::~OutputFolder() {
    if (lock_.is_open()) unlinkat(descriptor(), (run_ + ".lock").c_str(), 0);
}

void OutputFolder::remove_dead_runs() const {
    std::vector<std::string> names;
    list([&](std::string_view name) {
        if (is_temporary(name)) names.emplace_back(name);
    });
    for (const std::string& name : names) {
        File lock;
        const Entry entry = open(name.substr(0, kRunLength) + ".lock", lock);
        const bool is_dead =
            entry == Entry::kMissing ||
            (entry == Entry::kFile && flock(lock.descriptor(), LOCK_SH | LOCK_NB) == 0);
        if (is_dead) unlinkat(descriptor(), name.c_str(), 0);
    }
}

std::string OutputFolder::next_temporary_name() {
    const std::lock_guard guard(mutex_);
    while (!lock_.is_open()) {
        thread_local std::random_device random;
        run_ = fmt::format("{}{:08x}{:08x}", kPrefix, random(), random());
        lock_ = create(*this, run_ + ".lock");
        if (!lock_.is_open()) {
            throw OutputError("{}: cannot write in this folder: {}", (path() / "").string(),
                              system_reason());
        }
        // Where locks are not supported, other runs cannot take one either, and leave this one be.
        flock(lock_.descriptor(), LOCK_EX);
        // Another run may have found the file before it was locked, and removed it.
        if (faccessat(descriptor(), (run_ + ".lock").c_str(), F_OK, 0) != 0) lock_.close();
    }
    return run_ + '-' + std::to_string(drafts_++) + ".tmp";
}

void OutputFolder::write(std::string name, ByteView bytes,
                         const std::function<void()>& before_replacing) {
    Draft draft(*this, std::move(name));
    draft.write(bytes);
    draft.publish(before_replacing);
}

void OutputFolder::check_still_there() const {
    struct stat opened {};
    struct stat named {};
    if (fstat(descriptor(), &opened) != 0 || stat((path() / ".").c_str(), &named) != 0 ||
        opened.st_dev != named.st_dev || opened.st_ino != named.st_ino) {
        throw OutputError("{}: the folder was moved or removed during the run", path().string());
    }
}

OutputFolder::Draft::Draft(OutputFolder& folder, std::string final_name)
    : folder_(folder),
      final_name_(std::move(final_name)),
      name_(folder.next_temporary_name()),
      file_(create(folder, name_)) {
    if (!file_.is_open()) fail();
}

OutputFolder::Draft::~Draft() {
    if (!name_.empty()) unlinkat(folder_.descriptor(), name_.c_str(), 0);
}

void OutputFolder::Draft::write(ByteView bytes) {
    if (!write_all(file_.descriptor(), bytes)) fail();
}

void OutputFolder::Draft::publish(const std::function<void()>& before_replacing) {
    if (!file_.close()) fail();
    const int folder = folder_.descriptor();
    if (renameat2(folder, name_.c_str(), folder, final_name_.c_str(), RENAME_NOREPLACE) != 0) {
        before_replacing();
        if (renameat(folder, name_.c_str(), folder, final_name_.c_str()) != 0) fail();
    }
    name_.clear();
}

void OutputFolder::Draft::fail() const {
    const std::string reason = system_reason();
    folder_.check_still_there();
    throw OutputError("{}: cannot be written: {}", final_path().string(), reason);
}

}  // namespace rayreel
