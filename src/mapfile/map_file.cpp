#include "mapfile/map_file.hpp"

#include <cctype>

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
    if (text.starts_with("version https://git-lfs.github.com/spec/")) {
        throw InputError(R"(this is a Git LFS pointer, not the map; run "git lfs pull")");
    }
    return text;
}

bool is_json_map(const Path& path, std::string_view text) {
    const std::string extension = lower_case(path.extension().string());
    text = trim(text);
    // A title such as "[Level]" starts no list of rows.
    const bool is_list =
        text.size() > 1 && text[0] == '[' && std::isalpha(static_cast<unsigned char>(text[1])) == 0;
    return extension == ".json" || extension == ".tmj" || text.starts_with('{') || is_list;
}

}  // namespace rayreel
