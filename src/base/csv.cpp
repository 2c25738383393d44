#include "base/csv.hpp"

#include <algorithm>

#include "base/errors.hpp"

namespace rayreel {

bool CsvReader::next() {
    constexpr std::size_t kMostCells = 100'000;
    if (rest_.empty()) return false;
    line_ = next_line_;
    cells_.assign(1, next_cell());
    while (rest_.starts_with(separator_)) {
        if (cells_.size() == kMostCells)
            throw InputError("line {} has more than {} cells", line_, kMostCells);
        rest_.remove_prefix(1);
        cells_.push_back(next_cell());
    }
    if (rest_.starts_with('\r')) rest_.remove_prefix(1);
    if (rest_.starts_with('\n')) rest_.remove_prefix(1);
    ++next_line_;
    return true;
}

std::string_view CsvReader::next_cell() {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    const auto is_end = [&](char letter) {
        return letter == separator_ || letter == '\n' || letter == '\r';
    };
    return take_cell(rest_, is_end, past_quotes());
}

std::size_t CsvReader::past_quotes() {
    std::size_t end = 0;
    while (end < rest_.size() && rest_[end] == '"') {
        end = rest_.find('"', end + 1);
        if (end == std::string_view::npos)
            throw InputError("line {}: a quote opens and is never closed", next_line_);
        ++end;
    }
    next_line_ += static_cast<int>(std::ranges::count(rest_.substr(0, end), '\n'));
    return end;
}

}  // namespace rayreel
