#include <fstream>

#include "fuzz.hpp"

namespace rayreel {

/// The input is the map, and after a form feed the file "other", for a tileset or a template.
void fuzz(ByteView input) {
    const std::string_view text = text_of(input);
    // A character reference could spell a path.
    const std::string names = replace_all(replace_all(text, "/>", ""), "</", "");
    if (names.find_first_of("/\\&") != std::string::npos) return;
    static const bool has_sheet = [] {
        Image sheet;
        sheet.reshape({16, 16, 3});
        for (int i = 0; i < 256; ++i) sheet.set(i % 16, i / 16, Rgb(i, 255 - i, i % 3 * 100));
        Bytes png;
        PngEncoder().encode(Picture::of(sheet), png);
        return (std::ofstream("sheet.png", std::ios::binary) << text_of(png)).good();
    }();
    require(has_sheet);
    const std::size_t end = std::min(text.find('\f'), text.size());
    std::ofstream("map.tmx", std::ios::binary) << text.substr(0, end);
    std::ofstream("other", std::ios::binary) << text.substr(std::min(end + 1, text.size()));
    load_and_draw(fmt::format(
        R"({{"map": {{"file": "map.tmx", "format": "tiled", "tilesets": {}, "yAxis": "{}",
        "legend": {{"7": "#f00", "8": {{"floorHeight": 0.2}}, "9": null}}}},
        "camera": {{"x": 1.5, "y": 1.5, "noclip": true}}, "output": {{"view": "split"}}}})",
        input.size() % 5 != 0, input.size() % 3 == 0 ? "up" : "down"));
}

}  // namespace rayreel
