#include "batch/cpu_quota.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>

namespace rayreel {

int within_cpu_quota(int cpus, const Path& cgroup) {
    std::int64_t quota = 0;
    std::int64_t period = 0;
    // Where there is no quota, version 2 says "max" and version 1 says -1.
    if (!(std::ifstream(cgroup / "cpu.max") >> quota >> period)) {
        std::ifstream(cgroup / "cpu/cpu.cfs_quota_us") >> quota;
        std::ifstream(cgroup / "cpu/cpu.cfs_period_us") >> period;
    }
    if (quota <= 0 || period <= 0) return cpus;
    return static_cast<int>(std::min<std::int64_t>(cpus, (quota - 1) / period + 1));
}

}  // namespace rayreel
