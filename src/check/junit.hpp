#pragma once

#include "check/check.hpp"

namespace rayreel {

/// A suite for each scene, and a case for each frame.
std::string junit_xml(const std::vector<CheckResult>& results);

}  // namespace rayreel
