#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "base/csv.hpp"
#include "base/range.hpp"

namespace rayreel {

/// The numbers of a log of poses, row by row. Each function may throw an InputError.
class PoseTable {
public:
    enum Column { kX, kY, kZ, kAngle, kYaw, kFov, kFrame, kT };
    static constexpr std::array<std::string_view, 8> kNames{"x",   "y",   "z",     "angle",
                                                            "yaw", "fov", "frame", "t"};

    /// Finds the header, which is the first line that names x and y.
    explicit PoseTable(std::string_view text);

    bool has(Column column) const { return places_[column].has_value(); }

    /// Moves to the next row that is neither blank nor a comment, or returns false.
    bool next();
    int line() const { return reader_.line(); }
    double number(Column column, const Range& range);
    /// Says what was `expected` of this row's cell.
    [[noreturn]] void refuse(Column column, std::string_view expected) const;

private:
    void read_header();
    std::string_view cell(Column column) const { return reader_.cells()[*places_[column]]; }
    std::optional<double> with_decimal_comma(Column column) const;

    CsvReader reader_;
    std::array<std::optional<std::size_t>, kNames.size()> places_;
    /// Up to the header's last name.
    std::size_t width_ = 0;
    /// A point or a comma, once a number has had one.
    std::optional<char> decimal_mark_;
};

}  // namespace rayreel
