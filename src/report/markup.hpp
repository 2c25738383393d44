#pragma once

#include <string>
#include <string_view>

namespace rayreel {

/// Users' text for HTML or XML, between tags or inside a quoted attribute.
std::string markup_escaped(std::string_view text);

/// A whole page that needs no network, with the style and the sliders' script of page.html.
/// `title` is text, and `body` is HTML.
std::string html_page(std::string_view title, std::string_view body);

}  // namespace rayreel
