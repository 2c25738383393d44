#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "check/check.hpp"

namespace rayreel {

/// A line for a POSIX shell, and the words that introduce it.
struct LabelledCommand {
    std::string label;
    std::string line;
};

std::string picture_prefix(std::string_view scene);

/// The file beside the page. `kind` is "expected", "actual" or "difference".
std::string picture_name(std::string_view scene, std::int64_t frame, std::string_view kind);

/// A report's `index.html`, put together from the files in page/.
std::string check_page(const std::vector<CheckResult>& results,
                       const std::vector<LabelledCommand>& commands);

}  // namespace rayreel
