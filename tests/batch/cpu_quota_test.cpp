#include "batch/cpu_quota.hpp"

#include "support/sandbox.hpp"

namespace rayreel {
namespace {

using CpuQuota = Sandbox;

TEST_F(CpuQuota, IsRoundedUpAndNeverAddsCpus) {
    const std::map<std::string, int> cases{{"200000 100000\n", 2}, {"250000 100000\n", 3},
                                           {"1000 100000\n", 1},   {"900000 10000\n", 64},
                                           {"max 100000\n", 64},   {"100000 0\n", 64}};
    for (const auto& [limit, cpus] : cases) {
        write("group/cpu.max", limit);
        EXPECT_EQ(within_cpu_quota(64, "group"), cpus) << limit;
    }
}

TEST_F(CpuQuota, IsReadFromVersionOneToo) {
    EXPECT_EQ(within_cpu_quota(64, "group"), 64);
    write("group/cpu/cpu.cfs_period_us", "50000\n");
    write("group/cpu/cpu.cfs_quota_us", "-1\n");
    EXPECT_EQ(within_cpu_quota(64, "group"), 64);
    write("group/cpu/cpu.cfs_quota_us", "200000\n");
    EXPECT_EQ(within_cpu_quota(64, "group"), 4);
}

}  // namespace
}  // namespace rayreel
