#include "report/label.hpp"

#include <stb/stb_easy_font.h>

#include <array>
#include <string>

namespace rayreel {

namespace {

std::string drawable(std::string_view text) {
    constexpr std::size_t kLongest = 200;
    std::string letters;
    for (const char letter : text.substr(0, kLongest)) {
        const bool continues_a_character = (letter & 0xc0) == 0x80;
        if (!continues_a_character) letters += letter >= ' ' && letter <= '~' ? letter : '?';
    }
    return letters;
}

}  // namespace

int label_width(std::string_view text, int scale) {
    return scale * stb_easy_font_width(drawable(text).data());
}

void draw_label(Image& image, Box box, std::string_view text, int scale, Rgb colour) {
    std::string letters = drawable(text);
    if (label_width(letters, scale) > box.width) {
        while (!letters.empty() && label_width(letters + "..", scale) > box.width)
            letters.pop_back();
        if (!letters.empty()) letters += "..";
    }
    // stb gives each stroke as a rectangle of four corners.
    struct Corner {
        float x, y, z;
        std::uint32_t colour;
    };
    constexpr std::size_t kMostStrokesInALetter = 16;
    std::vector<std::array<Corner, 4>> strokes(kMostStrokesInALetter * letters.size());
    strokes.resize(stb_easy_font_print(0, 2, letters.data(), nullptr, strokes.data(),
                                       static_cast<int>(strokes.size() * sizeof strokes[0])));
    const int top = box.y + (box.height - kLabelHeight * scale) / 2;
    const auto scaled = [scale](float place) { return static_cast<int>(place) * scale; };
    for (const auto& [first, second, third, fourth] : strokes) {
        image.fill({box.x + scaled(first.x), top + scaled(first.y), scaled(third.x - first.x),
                    scaled(third.y - first.y)},
                   colour);
    }
}

}  // namespace rayreel
