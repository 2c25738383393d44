#include "output/live_runs.hpp"

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <cerrno>
#include <fstream>
#include <map>
#include <random>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace rayreel {

namespace {

constexpr std::string_view kRunPrefix = ".rayreel-";
constexpr std::size_t kRunLength = kRunPrefix.size() + 16;
constexpr int kSecondsUntilDead = 60;

bool is_temporary(std::string_view name) {
    if (!name.starts_with(kRunPrefix) ||
        name.find_first_not_of("0123456789abcdef", kRunPrefix.size()) != kRunLength) {
        return false;
    }
    const std::string_view rest = name.substr(kRunLength);
    return rest == ".lock" || (rest.starts_with('-') && rest.ends_with(".tmp"));
}

/// Equal where process ids mean the same.
const std::string& this_machine() {
    static const std::string name = [] {
        std::string boot;
        std::ifstream("/proc/sys/kernel/random/boot_id") >> boot;
        std::error_code unknown;
        return boot + std::filesystem::read_symlink("/proc/self/ns/pid", unknown).string();
    }();
    return name;
}

struct LiveRun {
    bool is_elsewhere = false;
    std::vector<Reservation> reservations;
};

std::vector<Reservation> reservations_in(const std::vector<std::string_view>& words) {
    std::vector<Reservation> reservations;
    for (std::size_t i = 2; i + 4 < words.size(); i += 4) {
        const auto first = parse_number<std::int64_t>(words[i + 1]).value_or(-1);
        reservations.push_back({first < 0 ? FramePattern::of_file(words[i])
                                          : FramePattern::parse(words[i], "{scene}", 0),
                                first, parse_number<std::int64_t>(words[i + 2]).value_or(0),
                                parse_number<std::uint64_t>(words[i + 3]).value_or(0)});
    }
    return reservations;
}

/// `now` is by the clock of the folder's file system.
std::optional<LiveRun> live_run(const Folder& folder, const std::string& run, std::time_t now) {
    File lock;
    Bytes content;
    struct stat status{};
    if (const auto other = folder.open(run + ".lock", lock)) {
        return other->kind == Ownership::Kind::kNothing ? std::nullopt : std::optional(LiveRun());
    }
    if (!read_all(lock.descriptor(), content, kLargestOutput) ||
        fstat(lock.descriptor(), &status) != 0)
        return LiveRun();
    const auto words = split(text_of(content), '\0');
    if (flock(lock.descriptor(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return LiveRun{false, reservations_in(words)};
    if (words.size() < 3 || now - status.st_mtime > kSecondsUntilDead) return std::nullopt;
    const bool is_elsewhere = words[0] != this_machine();
    // Unlike its id, a process's working folder is gone as soon as it dies.
    const std::string process =
        fmt::format("/proc/{}/cwd", parse_number<int>(words[1]).value_or(0));
    if (!is_elsewhere && access(process.c_str(), F_OK) != 0 && errno == ENOENT) return std::nullopt;
    return LiveRun{is_elsewhere, reservations_in(words)};
}

/// Each run but `own` that has files in the folder, with those files.
std::map<std::string, std::vector<std::string>> runs_in(const Folder& folder,
                                                        std::string_view own) {
    std::map<std::string, std::vector<std::string>> runs;
    folder.list([&](std::string_view name) {
        if (is_temporary(name) && name.substr(0, kRunLength) != own)
            runs[std::string(name.substr(0, kRunLength))].emplace_back(name);
    });
    return runs;
}

/// Where two ranges of names overlap, one holds an end of the other.
bool holds_an_end(const Reservation& a, const Reservation& b) {
    return std::ranges::any_of(std::array{b.first, b.last}, [&](std::int64_t end) {
        const auto frame = a.pattern.frame_named(b.pattern.name(end));
        return frame && (a.pattern.is_still() || (*frame >= a.first && *frame <= a.last));
    });
}

void check_no_clash(const Reservation& ours, const LiveRun& run) {
    for (const Reservation& theirs : run.reservations) {
        if (ours.settings == theirs.settings ||
            (!holds_an_end(ours, theirs) && !holds_an_end(theirs, ours)))
            continue;
        throw OutputError(
            "{}: another run is writing there with other settings; wait for it, or choose another "
            "output{}",
            ours.pattern.text(),
            run.is_elsewhere
                ? " (it is on another machine, and counts as live for a minute after it dies)"
                : "");
    }
}

}  // namespace

void check_unreserved(const Reservation& reservation) {
    const Folder folder(reservation.pattern.folder());
    for (const auto& [run, files] : runs_in(folder, "")) {
        if (const auto live = live_run(folder, run, std::time(nullptr)))
            check_no_clash(reservation, *live);
    }
}

std::string new_run_name() {
    thread_local std::random_device random;
    return fmt::format("{}{:08x}{:08x}", kRunPrefix, random(), random());
}

// A lock holds words that each end with a zero byte: the machine, the process, and then for each
// reservation its file pattern, first frame, last frame and settings.
std::string lock_content(const std::vector<Reservation>& reservations) {
    std::string text = fmt::format("{1}{0}{2}{0}", '\0', this_machine(), getpid());
    for (const auto& [pattern, first, last, settings] : reservations) {
        const bool is_still = pattern.is_still();
        text += fmt::format("{1}{0}{2}{0}{3}{0}{4}{0}", '\0',
                            is_still ? pattern.name(0) : Path(pattern.format()).filename().string(),
                            is_still ? -1 : first, last, settings);
    }
    return text;
}

void check_and_clear_runs(const Folder& folder, std::string_view own,
                          const std::vector<Reservation>& reservations, std::time_t now) {
    for (const auto& [run, files] : runs_in(folder, own)) {
        if (const auto live = live_run(folder, run, now)) {
            for (const Reservation& ours : reservations) check_no_clash(ours, *live);
        } else {
            for (const std::string& name : files) unlinkat(folder.descriptor(), name.c_str(), 0);
        }
    }
}

}  // namespace rayreel
