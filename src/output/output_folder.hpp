#pragma once

#include <atomic>
#include <functional>
#include <string>

#include "output/folder.hpp"
#include "output/interrupt.hpp"
#include "output/run_lock.hpp"

namespace rayreel {

/// A folder in which each file appears whole under its final name, or not at all. Any number of
/// threads and processes may write to one folder.
class OutputFolder : public Folder {
public:
    /// Makes the folder, and takes a RunLock in it. Throws an OutputError.
    OutputFolder(const Path& path, const std::vector<Reservation>& reservations);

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
        /// If the name is taken, `replaces` decides, and may throw. Returns whether it got the
        /// name.
        bool publish(const std::function<bool()>& replaces);

        /// Throws an OutputError with the reason in `errno`.
        [[noreturn]] void fail() const;

    private:
        OutputFolder& folder_;
        std::string final_name_;
        std::string name_;
        File file_;
    };

    bool write(std::string name, ByteView bytes, const std::function<bool()>& replaces);

    /// Throws an OutputError if the folder's path no longer leads to it.
    void check_still_there() const;

private:
    DeferredExit deferred_exit_;
    RunLock lock_;
    std::atomic<std::uint64_t> drafts_ = 0;
};

}  // namespace rayreel
