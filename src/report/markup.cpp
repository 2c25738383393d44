#include "report/markup.hpp"

#include "base/json.hpp"

namespace rayreel {

std::string markup_escaped(std::string_view text) {
    // XML allows neither broken UTF-8, which the round trip through JSON mends, nor control
    // characters.
    const std::string valid = Json::parse(json_text(text));
    std::string escaped;
    for (const char letter : valid) {
        switch (letter) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            case '"': escaped += "&quot;"; break;
            case '\'': escaped += "&#39;"; break;
            default: escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return escaped;
}

}  // namespace rayreel
