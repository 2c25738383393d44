#include "video/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "output/interrupt.hpp"

namespace rayreel {

ChildProcess::ChildProcess(Command command)
    : name_(command.front()), messages_(memfd_create("messages", MFD_CLOEXEC)) {
    std::array<int, 2> ends{-1, -1};
    if (!messages_.is_open() || pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw OutputError("{} cannot be started: {}", name_, system_reason());
    }
    const File read_end(ends[0]);
    input_ = File(ends[1]);
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    fcntl(ends[1], F_SETPIPE_SZ, 1 << 20);

    // Where the parent left SIGCHLD ignored, the system would discard the child's status.
    std::signal(SIGCHLD, SIG_DFL);

    std::vector<char*> arguments;
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, read_end.descriptor(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, messages_.descriptor(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, messages_.descriptor(), STDERR_FILENO);
    const int error =
        posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error == ENOENT) throw OutputError("{} is not on the PATH; install it", name_);
    errno = error;
    if (error != 0) throw OutputError("{} cannot be started: {}", name_, system_reason());
}

ChildProcess::~ChildProcess() {
    if (status_) return;
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

bool ChildProcess::has_ended() {
    throw_if_interrupted();
    int status = 0;
    if (!status_ && waitpid(id_, &status, WNOHANG) != 0) status_ = status;
    return status_.has_value();
}

void ChildProcess::feed(ByteView bytes) {
    constexpr int kPatienceInMs = 50;
    while (!bytes.empty()) {
        const ssize_t count = write(input_.descriptor(), bytes.data(), bytes.size());
        if (count >= 0) {
            bytes = bytes.subspan(count);
        } else if (errno != EAGAIN || has_ended()) {
            wait();
            fail();
        } else {
            pollfd room{input_.descriptor(), POLLOUT};
            poll(&room, 1, kPatienceInMs);
        }
    }
}

void ChildProcess::wait() {
    input_.close();
    while (!has_ended()) poll(nullptr, 0, 2);
}

void ChildProcess::finish() {
    wait();
    if (status_ != 0) fail();
}

void ChildProcess::fail() const {
    constexpr std::size_t kMostQuoted = 2000;
    Bytes messages;
    lseek(messages_.descriptor(), 0, SEEK_SET);
    if (!read_all(messages_.descriptor(), messages, limits::kFileBytes)) messages.clear();
    const std::string_view said =
        trim(text_of(ByteView(messages).last(std::min(messages.size(), kMostQuoted))));
    const int status = status_.value_or(0);
    const std::string how = WIFSIGNALED(status)
                                ? fmt::format("was killed by signal {}", WTERMSIG(status))
                                : fmt::format("stopped with status {}", WEXITSTATUS(status));
    throw OutputError("{} {} before it was done{}{}", name_, how, said.empty() ? "" : ":\n", said);
}

}  // namespace rayreel
