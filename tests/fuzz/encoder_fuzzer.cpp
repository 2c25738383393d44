#include "base/limits.hpp"
#include "codec/png_encoder.hpp"
#include "codec/png_reader.hpp"
#include "fuzz.hpp"

namespace rayreel {

/// Reads runs and pixels from the input, encodes them, and has libspng decode them.
void fuzz(ByteView input) {
    std::size_t place = 0;
    const auto next = [&]() -> int { return input.empty() ? 0 : input[place++ % input.size()]; };
    const int strip_width = 1 + next() * (next() % 4);
    const int strips = std::min(1 + next() % 40, limits::kImageSide / strip_width);
    const int width = strips * strip_width - next() % strip_width;
    RunImage runs{{width, 1 + next() % 40, next() % 2 == 0 ? 1 : 3}, strip_width};
    const auto colour = [&] { return Rgb::from_channels<3>([&](int /*c*/) { return next(); }); };
    runs.backdrops.resize(next() % 2 * (runs.format.height + 2));
    std::ranges::generate(runs.backdrops, colour);
    for (int strip = 0; strip < strips; ++strip) {
        for (int row = 0; row < runs.format.height; row += 1 + next() % 16) {
            runs.runs.push_back({row, !runs.backdrops.empty() && next() % 2 == 0
                                          ? clear_run(next() % 3)
                                          : colour()});
        }
        runs.strip_ends.push_back(runs.runs.size());
    }
    static PngEncoder encoder;
    Picture picture = Picture::of(runs);
    Image expected;
    picture.paint(expected);
    Picture rows = picture;
    rows.runs = nullptr;
    // Tall enough for a code of its own, and for a second batch.
    Image noise;
    noise.reshape({1 + next(), 1 + next() * (next() % 3), runs.format.channels});
    std::ranges::generate(noise.pixels, next);
    for (const auto& [source, pixels] :
         {std::pair(picture, &expected), {rows, &expected}, {Picture::of(noise), &noise}}) {
        Bytes png;
        encoder.encode(source, png);
        Image decoded;
        require(Faults().attempt("", [&] { PngReader(png).decode(decoded); }));
        require(decoded.format == pixels->format && decoded.pixels == pixels->pixels);
    }
}

}  // namespace rayreel
