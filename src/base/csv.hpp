#pragma once

#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace rayreel {

/// Takes a cell off `text`, up to the first character from `start` on that `is_end`. Returns it
/// without its blanks and outer quotes. Doubled quotes stay doubled.
template <class IsEnd>
std::string_view take_cell(std::string_view& text, const IsEnd& is_end, std::size_t start = 0) {
    std::size_t end = start;
    while (end < text.size() && !is_end(text[end])) ++end;
    const std::string_view cell = trim(text.substr(0, end));
    text.remove_prefix(end);
    const bool is_quoted = cell.size() >= 2 && cell.front() == '"' && cell.back() == '"';
    return is_quoted ? trim(cell.substr(1, cell.size() - 2)) : cell;
}

/// Walks through the records of a table whose quoted cells may hold separators and line ends.
class CsvReader {
public:
    /// A run of spaces is one separator.
    CsvReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    /// Moves to the next record, or returns false. Throws an InputError for a quote left open.
    bool next();

    const std::vector<std::string_view>& cells() const { return cells_; }
    /// Where the record starts, from 1.
    int line() const { return line_; }
    char separator() const { return separator_; }

private:
    std::string_view next_cell();
    std::size_t past_quotes();

    std::string_view rest_;
    char separator_;
    std::vector<std::string_view> cells_;
    int line_ = 0;
    int next_line_ = 1;
};

}  // namespace rayreel
