#include "mapfile/map_file.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"

namespace rayreel {

std::string_view map_text(ByteView file) {
    std::string_view text = text_of(file);
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    if (text.substr(0, 1000).find('\0') != std::string_view::npos) {
        throw InputError("this is UTF-16 or binary data; save the map as UTF-8 text or CSV");
    }
    if (trim(text).empty()) throw InputError("the file is empty");
    if (trim(text).starts_with("<?xml") || trim(text).starts_with("<map ")) {
        throw InputError("this is XML; in Tiled, export the map as JSON (File > Export As, .tmj)");
    }
    return text;
}

bool is_json_map(const Path& path, std::string_view text) {
    const std::string extension = lower_case(path.extension().string());
    return extension == ".json" || extension == ".tmj" || trim(text).starts_with('{') ||
           trim(text).starts_with('[');
}

}  // namespace rayreel
