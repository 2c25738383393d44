#include <fcntl.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <numeric>
#include <thread>

#include "base/file.hpp"

namespace rayreel {
namespace {

TEST(Pipe, OneThatDoesNotBlockCarriesEverything) {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe2(ends.data(), O_NONBLOCK), 0);
    Bytes sent(4 << 20);
    std::ranges::iota(sent, 0);
    const File read_end(ends[0]);
    const std::jthread writer([&] {
        const File write_end(ends[1]);
        EXPECT_TRUE(write_all(write_end.descriptor(), sent));
    });
    Bytes received;
    EXPECT_TRUE(read_all(read_end.descriptor(), received, sent.size()));
    EXPECT_TRUE(received == sent);
}

}  // namespace
}  // namespace rayreel
