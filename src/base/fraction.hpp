#pragma once

#include <string>

namespace rayreel {

/// Reads two whole numbers above 0, as in "30000/1001". Throws an InputError for anything else.
double parse_fraction(const std::string& text);

/// A number above 0 as a short decimal, or else as the fraction that it is, like "30000/1001".
std::string fraction_text(double value);

}  // namespace rayreel
