// stb_image would not serve: it lacks P2, ignores the maximum value, and takes a file cut short.

#include "codec/pgm_reader.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace rayreel {

namespace {

constexpr std::string_view kPgmWordEnds = "# \t\n\v\f\r";

void skip_pgm_comment(std::string_view& text) {
    if (text.starts_with('#'))
        text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
}

/// Empty at the end of the file.
std::string_view take_pgm_word(std::string_view& text) {
    for (skip_pgm_comment(text); text.find_first_of(kPgmWordEnds) == 0; skip_pgm_comment(text))
        text.remove_prefix(1);
    const std::string_view word = text.substr(0, text.find_first_of(kPgmWordEnds));
    text.remove_prefix(word.size());
    return word;
}

int take_pgm_number(std::string_view& text, std::string_view name, int low, int high) {
    const std::string_view word = take_pgm_word(text);
    if (word.empty()) throw InputError("damaged: the file is cut short");
    const auto number = parse_number<int>(word);
    if (number && *number >= low && *number <= high) return *number;
    throw InputError("expected {} from {} to {}, found {}", name, low, high, in_quotes(word));
}

int take_raw_level(std::string_view& text, int white) {
    int level = static_cast<std::uint8_t>(text[0]);
    if (white > 255) level = level << 8 | static_cast<std::uint8_t>(text[1]);
    text.remove_prefix(white > 255 ? 2 : 1);
    if (level > white) throw InputError("expected a pixel from 0 to {}, found {}", white, level);
    return level;
}

}  // namespace

bool is_pgm(ByteView file) {
    const std::string_view text = without_byte_order_mark(text_of(file)).substr(0, 3);
    return (text.starts_with("P2") || text.starts_with("P5")) &&
           text.find_first_of(kPgmWordEnds) == 2;
}

Image decode_pgm(ByteView file, int longest_side) {
    std::string_view text = without_byte_order_mark(text_of(file));
    const bool is_raw = take_pgm_word(text) == "P5";
    const int width = take_pgm_number(text, "a width", 1, longest_side);
    const int height = take_pgm_number(text, "a height", 1, longest_side);
    const int white = take_pgm_number(text, "a maximum value", 1, 0xffff);
    skip_pgm_comment(text);
    const ImageFormat format{width, height, 1};
    // One blank ends the header.
    if (text.size() <= format.bytes() * (is_raw && white > 255 ? 2 : 1))
        throw InputError("damaged: the file is cut short");
    text.remove_prefix(1);

    Image image;
    image.reshape(format);
    for (std::uint8_t& pixel : image.pixels) {
        const int level =
            is_raw ? take_raw_level(text, white) : take_pgm_number(text, "a pixel", 0, white);
        pixel = (level * 255 + white / 2) / white;
    }
    // A wrong size, or converted line ends, would shift every row.
    const bool has_more = is_raw ? !text.empty() && text != "\n" : !take_pgm_word(text).empty();
    if (has_more) throw InputError("it has more pixels than its header's {}x{}", width, height);
    return image;
}

}  // namespace rayreel
