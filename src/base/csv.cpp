#include "base/csv.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace rayreel {

bool CsvReader::next() {
    constexpr std::size_t kMostCells = 100'000;
    if (rest_.empty()) return false;
    line_ = next_line_;
    cells_.assign(1, take_cell());
    while (rest_.starts_with(separator_)) {
        if (cells_.size() == kMostCells)
            throw InputError("line {} has more than {} cells", line_, kMostCells);
        rest_.remove_prefix(1);
        cells_.push_back(take_cell());
    }
    if (rest_.starts_with('\r')) rest_.remove_prefix(1);
    if (rest_.starts_with('\n')) rest_.remove_prefix(1);
    ++next_line_;
    return true;
}

std::string_view CsvReader::take_cell() {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    std::size_t end = rest_.starts_with('"') ? past_quotes() : 0;
    while (end < rest_.size() && rest_[end] != separator_ && rest_[end] != '\n' &&
           rest_[end] != '\r')
        ++end;
    const std::string_view cell = trim(rest_.substr(0, end));
    rest_.remove_prefix(end);
    const bool is_quoted = cell.size() >= 2 && cell.front() == '"' && cell.back() == '"';
    return is_quoted ? trim(cell.substr(1, cell.size() - 2)) : cell;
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
