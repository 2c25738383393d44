#pragma once

#include <string_view>
#include <vector>

namespace rayreel {

/// Walks through the records of a table whose quoted cells may hold separators and line ends.
class CsvReader {
public:
    /// A run of spaces is one separator.
    CsvReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    /// Moves to the next record, or returns false. Throws an InputError for a quote left open.
    bool next();

    /// Without their blanks and outer quotes. Doubled quotes stay doubled.
    const std::vector<std::string_view>& cells() const { return cells_; }
    /// Where the record starts, from 1.
    int line() const { return line_; }
    char separator() const { return separator_; }

private:
    std::string_view take_cell();
    std::size_t past_quotes();

    std::string_view rest_;
    char separator_;
    std::vector<std::string_view> cells_;
    int line_ = 0;
    int next_line_ = 1;
};

}  // namespace rayreel
