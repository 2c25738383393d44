#include <fstream>

#include "fuzz.hpp"
#include "mapfile/map_file.hpp"

namespace rayreel {

void fuzz(ByteView input) {
    const std::string text = replace_all(text_of(input), "../textures/", "");
    if (may_name_other_files(text)) return;
    std::ofstream("map", std::ios::binary) << text;
    // Mostly the content decides the format, and now and then the length picks one.
    const std::size_t choice = input.size() % 24;
    load_and_draw(fmt::format(
        R"({{"map": {{"file": "map", "format": {}, "legend": {{"2": "#f00", "x": null}}}},
        "camera": {{"x": 1.5, "y": 1.5, "noclip": true}}, "output": {{"view": "split"}}}})",
        choice < kMapFormatNames.size() ? Json(kMapFormatNames[choice]).dump() : "null"));
}

}  // namespace rayreel
