#include <fstream>

#include "fuzz.hpp"

namespace rayreel {

void fuzz(ByteView input) {
    // A flat alone would fill the longest input, so seeds lay theirs over the rest and the padding.
    constexpr std::size_t kFlatBytes = 4096;
    std::string file(text_of(input));
    file.resize(std::max(file.size(), kFlatBytes));
    std::ofstream("map.wad", std::ios::binary) << file;
    Json scene = Json::parse(R"({"preset": "doom", "map": {"file": "map.wad", "format": "doom"},
        "camera": {"angle": "170 * frame", "noclip": true},
        "output": {"view": "split", "frames": 2}})");
    if (file.starts_with("PWAD")) scene["map"]["iwad"] = "map.wad";
    load_and_draw(scene.dump());
}

}  // namespace rayreel
