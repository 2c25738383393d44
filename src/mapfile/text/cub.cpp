#include "mapfile/text/cub.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <set>

#include "base/text.hpp"
#include "mapfile/grid_builder.hpp"
#include "mapfile/text/text_lines.hpp"

namespace rayreel {

namespace {

std::string_view cub_identifier(const Line& line) {
    const std::string_view text = trim(line.text);
    return text.substr(0, text.find_first_of(" \t"));
}

bool starts_with_digit(std::string_view text) {
    return trim(text).substr(0, 1).find_first_of("0123456789") == 0;
}

bool has_cub_setting(Lines header, std::string_view identifier) {
    return std::ranges::contains(header, identifier, cub_identifier);
}

Rgb parse_cub_colour(std::string_view text) {
    const auto parts = split(text.substr(0, 100), ',');
    return Rgb::from_channels<3>([&](int c) {
        const auto level = parts.size() == 3 ? parse_number<std::uint8_t>(parts[c]) : std::nullopt;
        if (level) return *level;
        throw InputError("expected three numbers from 0 to 255, as in 220,100,0, found {}",
                         in_quotes(text));
    });
}

std::optional<Rgb> cub_colour(Lines header, std::string_view identifier) {
    std::optional<Rgb> colour;
    for (const Line& line : header) {
        if (cub_identifier(line) != identifier) continue;
        const std::string_view value = trim(trim(line.text).substr(identifier.size()));
        // Some name a texture here, which is left out as the walls' are.
        if (value.ends_with(".xpm") || value.ends_with(".png")) continue;
        if (colour)
            throw InputError("line {} repeats {}; keep one of them", line.number, identifier);
        colour =
            at_place(fmt::format("line {}", line.number), [&] { return parse_cub_colour(value); });
    }
    return colour;
}

/// The row's symbols, with its tabs as spaces and none at its end.
std::vector<Symbol> cub_symbols(std::string_view text) {
    constexpr std::size_t kTabStop = 4;
    std::vector<Symbol> symbols;
    for (text = text.substr(0, text.find_last_not_of(" \t") + 1); !text.empty();) {
        const Symbol symbol = Symbol::take_character(text);
        if (symbol == Symbol::of_ascii('\t')) {
            symbols.resize((symbols.size() / kTabStop + 1) * kTabStop, Symbol::of_ascii(' '));
        } else {
            symbols.push_back(symbol);
        }
        check_grid_size(std::ssize(symbols) / 2, 0);
    }
    return symbols;
}

/// The columns that hold cells: all of them, or every other one if the rest are blank.
struct CubColumns {
    std::size_t first = 0;
    std::size_t step = 1;
};

CubColumns cub_columns(Lines rows) {
    std::array<bool, 2> is_used{};
    for (const Line& row : rows) {
        const std::vector<Symbol> symbols = cub_symbols(row.text);
        for (std::size_t i = 0; i < symbols.size(); ++i)
            is_used[i % 2] = is_used[i % 2] || symbols[i] != Symbol::of_ascii(' ');
        if (is_used[0] && is_used[1]) return {};
    }
    return {is_used[0] ? 0U : 1U, 2};
}

void check_cub_rows(Lines rows, const Legend& legend) {
    int expected = rows.front().number;
    for (const Line& row : rows) {
        std::string_view text = trim(row.text);
        if (row.number != expected || text.empty())
            throw InputError("line {} is empty, but the grid goes on; remove it", expected);
        if (!starts_with_digit(text) && !legend.is_given(Symbol::take_character(text))) {
            throw InputError("line {} starts with no wall; all else must come before the grid",
                             row.number);
        }
        ++expected;
    }
}

class CubGrid {
public:
    CubGrid(const MapSource& source, bool has_sprites)
        : source_(source),
          legend_(source.legend),
          builder_(legend_, source.outside),
          has_sprites_(has_sprites) {
        legend_.assume(Symbol::of_ascii(' '), source.outside);
    }

    CubLevel read(Lines rows) {
        const CubColumns columns = cub_columns(rows);
        // Every meaning is settled first, since the builder asks whether the legend has areas.
        for (const Line& row : rows) {
            for (const Symbol symbol : cub_symbols(row.text)) settle(symbol);
        }
        for (int y = 0; y < std::ssize(rows); ++y) {
            builder_.start_row(rows[y].number);
            const std::vector<Symbol> symbols = cub_symbols(rows[y].text);
            int x = 0;
            for (std::size_t i = columns.first; i < symbols.size(); i += columns.step, ++x) {
                builder_.add(symbols[i]);
                note_start(symbols[i], {x + 0.5, y + 0.5}, rows[y].number);
            }
        }
        CubLevel level{builder_.finish(MapFormat::kCub, rows.back().number), start_};
        if (!assumed_.empty())
            level.grid.reading += fmt::format(", with {}", fmt::join(assumed_, ", "));
        return level;
    }

private:
    static std::optional<double> heading_of(Symbol symbol) {
        constexpr std::array<std::pair<char, double>, 4> kHeadings{
            {{'N', -90}, {'S', 90}, {'E', 0}, {'W', 180}}};
        for (const auto& [letter, angle] : kHeadings) {
            if (symbol == Symbol::of_ascii(letter)) return angle;
        }
        return std::nullopt;
    }

    /// Gives a meaning to the start, and to the doors and things that games add to the format.
    void settle(Symbol symbol) {
        const bool is_sprite = has_sprites_ && symbol == Symbol(2) && !legend_.is_given(symbol);
        if (!is_sprite && legend_.find(symbol)) return;
        const std::string key = symbol.key();
        if (key == "D") {
            const AreaId door = source_.host.add_area({{"door", true}}, "the door D", {});
            source_.builder.areas()[door].symbol = symbol.key();
            legend_.give_area(symbol, door);
            assumed_.insert("D as a door");
        } else if (is_sprite || std::isalpha(static_cast<unsigned char>(key[0])) != 0) {
            legend_.assume(symbol, kNoWall);
            if (!heading_of(symbol)) assumed_.insert(key + " as floor");
        }
    }

    void note_start(Symbol symbol, Vec2 position, int line) {
        const auto angle = heading_of(symbol);
        if (!angle || legend_.find(symbol) != kNoWall) return;
        if (start_)
            throw InputError("line {} has a second start, {}; keep one of them", line,
                             symbol.key());
        start_ = {position, *angle};
    }

    const MapSource& source_;
    Legend legend_;
    GridBuilder builder_;
    bool has_sprites_;
    std::optional<MapStart> start_;
    std::set<std::string> assumed_;
};

}  // namespace

bool is_cub(const Path& path, std::string_view text) {
    const std::vector<Line> top = lines_of(text.substr(0, 2000));
    return lower_case(path.extension().string()) == ".cub" ||
           std::ranges::all_of(std::array{"NO", "SO", "WE", "EA"},
                               [&](const char* side) { return has_cub_setting(top, side); });
}

CubLevel read_cub(std::string_view text, const MapSource& source) {
    const std::vector<Line> lines = lines_of(text);
    const auto first_row = std::ranges::find_if(lines, starts_with_digit, &Line::text);
    if (first_row == lines.end())
        throw InputError("no grid; expected rows of 1 and 0 after the header");
    const Lines header(lines.begin(), first_row);
    const Lines rows(first_row, lines.end());
    check_cub_rows(rows, source.legend);
    // "S" names the texture of the sprites, which the grid marks with 2.
    CubLevel level = CubGrid(source, has_cub_setting(header, "S")).read(rows);
    level.facts.floor = cub_colour(header, "F");
    level.facts.ceiling = cub_colour(header, "C");
    return level;
}

}  // namespace rayreel
