#include "mapfile/legend.hpp"

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "schema/scalar_types.hpp"

namespace rayreel {

Symbol Symbol::take_character(std::string_view& text) {
    const auto continues = [&](std::size_t i) {
        return i < text.size() && (text[i] & 0xc0) == 0x80;
    };
    std::int64_t bytes = static_cast<std::uint8_t>(text[0]);
    std::size_t size = 1;
    for (; size < 4 && continues(size); ++size)
        bytes = bytes << 8 | static_cast<std::uint8_t>(text[size]);
    text.remove_prefix(size);
    return Symbol(bytes >= '0' && bytes <= '9' ? bytes - '0' : kFirstCharacter + bytes);
}

std::optional<Symbol> Symbol::from_key(std::string_view key) {
    const auto number = parse_number<std::int64_t>(key);
    if (number && *number >= -kLargestNumber && *number <= kLargestNumber) return Symbol(*number);
    if (key.empty()) return std::nullopt;
    const Symbol character = take_character(key);
    return key.empty() ? std::optional(character) : std::nullopt;
}

std::string Symbol::key() const {
    if (is_number()) return std::to_string(code_);
    if (code_ >= kFirstColour) return types::colour_text(Rgb::from_bits(code_ - kFirstColour));
    std::string text;
    for (std::int64_t bytes = code_ - kFirstCharacter; bytes != 0 || text.empty(); bytes >>= 8) {
        text.insert(text.begin(), static_cast<char>(bytes));
    }
    return text;
}

Legend::Legend() {
    for (std::int64_t number = 1; common_slot(Symbol(number)); ++number)
        assume(Symbol(number), kPlainWall);
    for (std::string_view floors = ". 0"; !floors.empty();)
        assume(Symbol::take_character(floors), kNoWall);
    std::string_view wall = "#";
    assume(Symbol::take_character(wall), kPlainWall);
}

void Legend::give(Symbol symbol, SurfaceId surface) {
    if (surface > limits::kLegendSurfaces)
        throw InputError("more surfaces than the limit of {}", limits::kLegendSurfaces);
    assume(symbol, surface);
    given_.insert(symbol.code());
}

void Legend::give_area(Symbol symbol, AreaId area) {
    give(symbol, kNoWall);
    areas_[symbol.code()] = area;
}

AreaId Legend::area_of(Symbol symbol) const {
    const auto entry = areas_.find(symbol.code());
    return entry != areas_.end() ? entry->second : 0;
}

void Legend::assume(Symbol symbol, SurfaceId surface) {
    if (is_given(symbol)) return;
    if (const auto slot = common_slot(symbol)) {
        common_[*slot] = surface;
    } else {
        rare_[symbol.code()] = surface;
    }
}

std::optional<SurfaceId> Legend::find_rare(Symbol symbol) const {
    if (const auto entry = rare_.find(symbol.code()); entry != rare_.end()) return entry->second;
    return symbol.is_number() && symbol.code() > 0 ? std::optional(kPlainWall) : std::nullopt;
}

}  // namespace rayreel
