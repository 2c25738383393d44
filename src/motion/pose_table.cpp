#include "motion/pose_table.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace rayreel {

namespace {

/// numpy and MATLAB write a header as a comment.
std::string column_name(std::string_view cell) {
    if (cell.starts_with('#') || cell.starts_with('%')) cell.remove_prefix(1);
    return lower_case(trim(cell));
}

bool names_position(const std::vector<std::string_view>& cells) {
    const auto has = [&](std::string_view name) {
        return std::ranges::contains(cells, name, column_name);
    };
    return has("x") && has("y");
}

CsvReader reader_at_header(std::string_view text) {
    constexpr int kLastHeaderLine = 100;
    text = without_byte_order_mark(text);
    if (text.substr(0, 1000).contains('\0'))
        throw InputError("this is UTF-16 or binary data; save the log as CSV in UTF-8");
    if (trim(text).empty()) throw InputError("the file is empty");
    for (const char separator : {',', ';', '\t', ' '}) {
        CsvReader reader(text, separator);
        while (reader.line() < kLastHeaderLine && reader.next()) {
            if (names_position(reader.cells())) return reader;
        }
    }
    text = trim(text);
    throw InputError(R"(expected a header with the columns x and y, like "t,x,y,angle", found {})",
                     in_quotes(text.substr(0, text.find_first_of("\r\n"))));
}

std::size_t filled_width(const std::vector<std::string_view>& cells) {
    const auto rest = std::ranges::find_last_if_not(cells, &std::string_view::empty);
    return rest.empty() ? 0 : cells.size() - rest.size() + 1;
}

}  // namespace

PoseTable::PoseTable(std::string_view text) : reader_(reader_at_header(text)) {
    at_place(fmt::format("line {}", line()), [&] { read_header(); });
}

void PoseTable::read_header() {
    std::vector<std::string> names;
    for (const std::string_view cell : reader_.cells()) names.push_back(column_name(cell));
    width_ = filled_width(reader_.cells());
    if (reader_.separator() == ' ' && names.front().empty()) {
        names.erase(names.begin());
        --width_;
    }
    for (std::size_t column = 0; column < kNames.size(); ++column) {
        const std::string_view name = kNames[column];
        if (std::ranges::count(names, name) > 1)
            throw InputError("two columns are named {}; rename one", name);
        if (const auto found = std::ranges::find(names, name); found != names.end()) {
            places_[column] = found - names.begin();
            continue;
        }
        const auto with_unit = std::ranges::find(names, name, [](std::string_view other) {
            return trim(other.substr(0, other.find_first_of("([")));
        });
        if (with_unit == names.end()) continue;
        throw InputError(
            "the column {} has a unit in its name; call it {} (t is in seconds, angle and fov in "
            "degrees, yaw in radians)",
            in_quotes(*with_unit), name);
    }
    if (has(kAngle) && has(kYaw))
        throw InputError("both angle and yaw give the heading; rename one");
}

bool PoseTable::next() {
    while (reader_.next()) {
        const auto& cells = reader_.cells();
        const std::size_t filled = filled_width(cells);
        if (filled == 0 || cells[0] == "#" || cells[0].starts_with("# ")) continue;
        if (cells.size() >= width_ && filled <= width_) return true;
        throw InputError("line {} has {}, but the header has {}; {}", line(),
                         counted(std::ssize(cells), "cell"), width_,
                         filled > width_ ? "name each column, and write decimals with a point"
                                         : "complete the row, or remove it");
    }
    return false;
}

double PoseTable::number(Column column, const Range& range) {
    const std::string_view text = cell(column);
    auto value = parse_number<double>(text);
    const char mark = value ? '.' : ',';
    if (!value) value = with_decimal_comma(column);
    if (!value) refuse(column, "a number");
    if (!range.contains(*value)) refuse(column, "a number" + range.words());
    if (text.contains(mark)) {
        if (decimal_mark_.value_or(mark) != mark)
            refuse(column, fmt::format(R"(decimals with "{}", as before)", *decimal_mark_));
        decimal_mark_ = mark;
    }
    return *value;
}

std::optional<double> PoseTable::with_decimal_comma(Column column) const {
    const std::string_view text = cell(column);
    const auto value = parse_number<double>(replace_all(text, ",", "."));
    const bool may_be_thousands =
        value && std::abs(*value) >= 1 && text.size() - text.find(',') == 4;
    if (may_be_thousands && reader_.separator() != ';' && decimal_mark_ != ',')
        refuse(column, "a number without a comma, which here may mark thousands or decimals");
    return value;
}

void PoseTable::refuse(Column column, std::string_view expected) const {
    throw InputError("line {}, column {}: expected {}, found {}", line(), kNames[column], expected,
                     cell(column).empty() ? "an empty cell" : in_quotes(cell(column)));
}

}  // namespace rayreel
