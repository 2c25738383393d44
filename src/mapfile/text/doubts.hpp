#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "mapfile/text/text_lines.hpp"

namespace rayreel {

/// Throws an InputError saying what `lines` may be, and that `format` reads them as cells.
[[noreturn]] void ask_about(Lines lines, std::string_view doubt, std::string_view format);

/// Asks about the first or last `rows` that `is_odd`, as they may be a header or a footer.
void ask_about_ends(Lines rows, const std::function<bool(const Line&)>& is_odd,
                    std::string_view format);

/// Asks about an empty line between two blocks of equal height, as they may be layers.
void ask_about_blocks(Lines rows, std::string_view format);

/// Whether there are at least `fewest` labels, and they are the numbers from 0 or from 1.
bool counts_up(std::span<const std::string_view> labels, std::size_t fewest);

}  // namespace rayreel
