#pragma once

#include <algorithm>
#include <string>
#include <vector>

/// Writes small WADs. In their palette, colour i is (i, 255 - i, 0).
namespace rayreel::tiny_wad {

using Lumps = std::vector<std::pair<std::string, std::string>>;

inline std::string words(const std::vector<int>& values) {
    std::string bytes;
    for (const int value : values)
        bytes += {static_cast<char>(value), static_cast<char>(value >> 8)};
    return bytes;
}

inline std::string dword(std::size_t value) {
    return words({static_cast<int>(value), static_cast<int>(value >> 16)});
}

inline std::string name(std::string text) {
    text.resize(8);
    return text;
}

inline std::string& lump(Lumps& lumps, const std::string& title) {
    return std::ranges::find(lumps, title, &Lumps::value_type::first)->second;
}

inline std::string file(const std::string& kind, const Lumps& lumps) {
    std::string data;
    std::string directory;
    for (const auto& [title, bytes] : lumps) {
        directory += dword(12 + data.size()) + dword(bytes.size()) + name(title);
        data += bytes;
    }
    return kind + dword(lumps.size()) + dword(12 + data.size()) + data + directory;
}

inline std::string post(int start, const std::string& texels) {
    return std::string{static_cast<char>(start), static_cast<char>(texels.size()), 0} + texels +
           '\0';
}

/// Each column is a run of posts.
inline std::string picture(const std::vector<std::string>& columns, int height, int left = 0,
                           int top = 0) {
    std::string bytes = words({static_cast<int>(columns.size()), height, left, top});
    std::string posts;
    for (const std::string& column : columns) {
        bytes += dword(8 + 4 * columns.size() + posts.size());
        posts += column + '\xff';
    }
    return bytes + posts;
}

inline std::string block(int colour, int width, int height, int left = 0, int top = 0) {
    return picture(std::vector(width, post(0, std::string(height, static_cast<char>(colour)))),
                   height, left, top);
}

inline std::string flat(int colour) {
    std::string texels(4096, static_cast<char>(colour));
    return texels;
}

struct WallTexture {
    std::string title;
    int width;
    int height;
    int patch;
};

inline std::string textures(const std::vector<WallTexture>& all) {
    std::string bytes = dword(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) bytes += dword(4 + 4 * all.size() + 32 * i);
    for (const auto& [title, width, height, patch] : all)
        bytes += name(title) + words({0, 0, width, height, 0, 0, 1, 0, 0, patch, 0, 0});
    return bytes;
}

inline std::string side(int sector, const std::string& middle, const std::string& upper = "-",
                        const std::string& lower = "-", int x = 0, int y = 0) {
    return words({x, y}) + name(upper) + name(lower) + name(middle) + words({sector});
}

inline std::string sector(int floor, int ceiling, const std::string& above = "ROOF", int tag = 0) {
    return words({floor, ceiling}) + name("FLOOR") + name(above) + words({255, 0, tag});
}

/// Two rooms of 128 × 128 side by side, with the player in the middle of the west one, facing east.
/// Line 0 parts them, and has the sides 0 and 1. The walls have the sides 2 and 3.
inline Lumps level(const std::string& title = "MAP01") {
    return {{title, ""},
            {"THINGS", words({64, 64, 0, 1, 7})},
            {"LINEDEFS", words({2, 3, 4, 0, 0, 0, 1}) + words({0, 1, 1, 0, 0, 2, -1}) +
                             words({1, 2, 1, 0, 0, 2, -1}) + words({3, 0, 1, 0, 0, 2, -1}) +
                             words({2, 4, 1, 0, 0, 3, -1}) + words({4, 5, 1, 0, 0, 3, -1}) +
                             words({5, 3, 1, 0, 0, 3, -1})},
            {"SIDEDEFS",
             side(0, "-", "ROWS", "ROWS") + side(1, "-") + side(0, "PLAIN") + side(1, "PLAIN")},
            {"VERTEXES", words({0, 0, 0, 128, 128, 128, 128, 0, 256, 128, 256, 0})},
            {"SECTORS", sector(0, 128) + sector(0, 128)}};
}

/// The level and its pictures. PLAIN has colour 200, FLOOR 210 and ROOF 220. A texel of ROWS has
/// the colour of its row, and one of COLUMNS and SKY1 that of its column.
inline Lumps game() {
    std::string rows;
    for (char row = 0; row < 100; ++row) rows += row;
    std::vector<std::string> columns;
    columns.reserve(128);
    for (int x = 0; x < 128; ++x)
        columns.push_back(post(0, std::string(128, static_cast<char>(x))));
    std::string palette;
    for (int i = 0; i < 256; ++i) palette += {static_cast<char>(i), static_cast<char>(255 - i), 0};
    Lumps lumps = level();
    lumps.insert(lumps.end(), {{"PLAYPAL", palette},
                               {"PNAMES", dword(3) + name("p0") + name("P1") + name("P2")},
                               {"TEXTURE1", textures({{"PLAIN", 8, 8, 0},
                                                      {"ROWS", 8, 100, 1},
                                                      {"COLUMNS", 128, 128, 2},
                                                      {"SKY1", 128, 128, 2}})},
                               {"P0", block(200, 8, 8)},
                               {"P1", picture(std::vector(8, post(0, rows)), 100)},
                               {"P2", picture(columns, 128)},
                               {"F_START", ""},
                               {"FLOOR", flat(210)},
                               {"ROOF", flat(220)},
                               {"F_END", ""}});
    return lumps;
}

}  // namespace rayreel::tiny_wad
