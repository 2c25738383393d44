#pragma once

#include "base/file.hpp"

namespace rayreel {

/// `cpus`, or fewer if the container's CPU quota, rounded up, is less. A container sees its own
/// control group at `cgroup`.
int within_cpu_quota(int cpus, const Path& cgroup = "/sys/fs/cgroup");

}  // namespace rayreel
