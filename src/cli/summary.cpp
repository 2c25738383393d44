#include "cli/summary.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace rayreel {

Json tally_json(const RenderTally& tally, double seconds) {
    return {{"frames", tally.written},
            {"skipped", tally.skipped},
            {"removed", tally.removed},
            {"bytes", tally.bytes},
            {"seconds", seconds}};
}

std::string tally_text(const RenderTally& tally, std::string_view destination, double seconds) {
    const std::string size = tally.bytes < 1'000'000 ? fmt::format("{:.1f} kB", tally.bytes / 1e3)
                                                     : fmt::format("{:.1f} MB", tally.bytes / 1e6);
    std::string text = fmt::format("wrote {} ({}) to {} in {:.2f} s",
                                   counted(tally.written, "frame"), size, destination, seconds);
    if (tally.skipped > 0) text += fmt::format("; skipped {} up to date", tally.skipped);
    if (tally.removed > 0) text += fmt::format("; removed {} past the end", tally.removed);
    return text;
}

}  // namespace rayreel
