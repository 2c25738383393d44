#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "base/file.hpp"

namespace rayreel {

using Command = std::vector<std::string>;

/// A program from the PATH, run with no shell and fed through its standard input. Its failures
/// become OutputErrors that quote its own messages. It is killed if it outlives this object.
class ChildProcess {
public:
    explicit ChildProcess(Command command);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    void feed(ByteView bytes);
    /// Ends its input, and waits for it to succeed.
    void finish();

private:
    bool has_ended();
    void wait();
    [[noreturn]] void fail() const;

    std::string name_;
    pid_t id_ = 0;
    std::optional<int> status_;
    File input_;
    /// A file in memory, since a pipe that nobody reads would fill and block the child.
    File messages_;
};

}  // namespace rayreel
