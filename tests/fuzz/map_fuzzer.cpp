#include <fstream>

#include "fuzz.hpp"
#include "mapfile/map_file.hpp"

namespace rayreel {

void fuzz(ByteView input) {
    const std::string text = replace_all(text_of(input), "../textures/", "");
    if (may_name_other_files(text)) return;
    std::ofstream("map", std::ios::binary) << text;
    if (input.size() % 3 == 1) {
        SceneFile file = SceneFile::read("map", small_size());
        return load_and_draw(file);
    }
    // Mostly the content decides the format, and now and then the length picks one.
    const std::size_t choice = input.size() / 3 % 36;
    load_and_draw(fmt::format(
        R"({{"map": {{"file": "map", "format": {}, "legend": {{"2": "#f00", "x": null, "#fff": {{"light": 2}}}}}},
        "camera": {{"x": 1.5, "y": 1.5, "noclip": true}}, "output": {{"view": "split"}}}})",
        choice < kMapFormatNames.size() ? Json(kMapFormatNames[choice]).dump() : "null"));
}

}  // namespace rayreel
