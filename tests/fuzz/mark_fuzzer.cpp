#include "fuzz.hpp"
#include "image/mark.hpp"
#include "image/pixel_encoder.hpp"

namespace rayreel {

void fuzz(ByteView input) {
    provenance_of(input, "corridor");

    // The input is also a scene's name, and says which byte of its frame to change.
    const std::string_view scene = text_of(input.first(std::min<std::size_t>(input.size(), 40)));
    Bytes plain;
    encode_pixels({{2, 1, 1}, {7, 9}}, plain);
    if (has_leading_mark(input)) equal_but_for_mark(input, plain);
    Bytes marked = plain;
    add_mark(marked, scene, input.size());
    const Provenance own = provenance_of(marked, scene);
    require(own.kind == Provenance::Kind::kOwn && own.digest == input.size());
    require(equal_but_for_mark(marked, plain));

    const std::size_t place = input.size() % marked.size();
    require(provenance_of(ByteView(marked).first(place), scene).kind ==
            Provenance::Kind::kCutShort);
    marked[place] ^= input.empty() || input.back() == 0 ? 1 : input.back();
    require(provenance_of(marked, scene).kind != Provenance::Kind::kOwn);
}

}  // namespace rayreel
