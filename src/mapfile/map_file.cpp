#include "mapfile/map_file.hpp"

#include <cctype>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace rayreel {

bool is_doom_file(ByteView start) {
    const std::string_view magic = text_of(start).substr(0, 4);
    return magic == "IWAD" || magic == "PWAD" || magic == "PK\3\4";
}

std::string_view map_text(ByteView file) {
    const std::string_view text = without_byte_order_mark(text_of(file));
    if (text.substr(0, 1000).contains('\0')) {
        throw InputError(
            "this is UTF-16 or binary data; save the map as UTF-8 text or CSV, or as a PNG or a "
            "PGM");
    }
    if (trim(text).empty()) throw InputError("the file is empty");
    if (text.starts_with("version https://git-lfs.github.com/spec/")) {
        throw InputError(R"(this is a Git LFS pointer, not the map; run "git lfs pull")");
    }
    return text;
}

bool is_xml_map(std::string_view text) {
    return trim(text).starts_with("<?xml") || trim(text).starts_with("<map ");
}

bool is_json_map(const Path& path, std::string_view text) {
    const std::string extension = lower_case(path.extension().string());
    text = trim(text);
    // A title such as "[Level]" starts no list of rows.
    const bool is_list =
        text.size() > 1 && text[0] == '[' && std::isalpha(static_cast<unsigned char>(text[1])) == 0;
    return extension == ".json" || extension == ".tmj" || text.starts_with('{') || is_list;
}

void check_fields_suit(const Json& map, std::optional<MapFormat> format) {
    struct Use {
        const char* field;
        MapFormat format;
        std::string_view reason;
    };
    constexpr std::array<Use, 7> kUses{{
        {"layer", MapFormat::kTiled, "Tiled maps have layers"},
        {"floorLayer", MapFormat::kTiled, "Tiled maps have layers"},
        {"ceilingLayer", MapFormat::kTiled, "Tiled maps have layers"},
        {"tilesets", MapFormat::kTiled, "Tiled maps have tilesets"},
        {"level", MapFormat::kDoom, "WADs have levels"},
        {"iwad", MapFormat::kDoom, "WADs take textures from an IWAD"},
        {"things", MapFormat::kDoom, "WADs have things"},
    }};
    Faults faults;
    for (const Use& use : kUses) {
        if (map.contains(use.field) && format != use.format)
            faults.add("", fmt::format("map.{} is set, but only {}", use.field, use.reason));
    }
    faults.throw_if_any();
}

}  // namespace rayreel
