#include "codec/png_match.hpp"
#include "codec/png_reader.hpp"
#include "fuzz.hpp"

namespace rayreel {

/// Reads runs from the input, encodes them, and has libspng decode them.
void fuzz(ByteView input) {
    std::size_t place = 0;
    const auto next = [&]() -> int { return input.empty() ? 0 : input[place++ % input.size()]; };
    const int strip_width = 1 + next() * (next() % 4);
    const int strips = 1 + next() % 40;
    const int width = strips * strip_width - next() % strip_width;
    RunImage runs{{width, 1 + next() % 40, next() % 2 == 0 ? 1 : 3}, strip_width};
    const auto colour = [&] { return Rgb::from_channels<3>([&](int /*c*/) { return next(); }); };
    runs.backdrop.resize(next() % 2 * runs.format.height);
    std::ranges::generate(runs.backdrop, colour);
    for (int strip = 0; strip < strips; ++strip) {
        for (int row = 0; row < runs.format.height; row += 1 + next() % 16) {
            runs.runs.push_back(
                {row, !runs.backdrop.empty() && next() % 2 == 0 ? kClear : colour()});
        }
        runs.strip_ends.push_back(runs.runs.size());
    }
    static RunEncoder encoder;
    Bytes png;
    encoder.encode(runs, png);
    Image expected;
    expected.reshape(runs.format);
    paint_runs(runs, expected);
    Image decoded;
    Faults faults;
    require(faults.attempt("", [&] { PngReader(png).decode(decoded); }));
    require(decoded.format == runs.format && decoded.pixels == expected.pixels);
    expected.pixels[place % expected.pixels.size()] ^= 1;
    require(!certainly_shows(png, expected));
}

}  // namespace rayreel
