#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <string>

#include "batch/folder.hpp"
#include "batch/interrupt.hpp"

namespace rayreel {

/// A folder in which each file appears whole under its final name, or not at all. Any number of
/// threads and processes may write to one folder.
///
/// A file is written as `.rayreel-<run>-<n>.tmp` and then renamed. A run holds a lock on
/// `.rayreel-<run>.lock` while it lives, so a later run can tell what a killed one left behind.
class OutputFolder : public Folder {
public:
    /// Makes the folder, and removes the temporary files of dead runs. Throws an OutputError.
    explicit OutputFolder(const Path& path);
    OutputFolder(const OutputFolder&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;
    ~OutputFolder();

    /// A file on its way to its final name. It is removed unless it gets there.
    class Draft {
    public:
        Draft(OutputFolder& folder, std::string final_name);
        Draft(const Draft&) = delete;
        Draft& operator=(const Draft&) = delete;
        ~Draft();

        Path path() const { return folder_.path() / name_; }
        Path final_path() const { return folder_.path() / final_name_; }
        int descriptor() const { return file_.descriptor(); }

        void write(ByteView bytes);
        /// If the name is taken, `before_replacing` is called first, and may throw to refuse.
        void publish(const std::function<void()>& before_replacing);

        /// Throws an OutputError with the reason in `errno`.
        [[noreturn]] void fail() const;

    private:
        OutputFolder& folder_;
        std::string final_name_;
        std::string name_;
        File file_;
    };

    void write(std::string name, ByteView bytes, const std::function<void()>& before_replacing);

    /// Throws an OutputError if the folder's path no longer leads to it.
    void check_still_there() const;

private:
    void remove_dead_runs() const;
    std::string next_temporary_name();

    DeferredExit deferred_exit_;
    std::mutex mutex_;
    std::string run_;
    File lock_;
    std::uint64_t drafts_ = 0;
};

}  // namespace rayreel
