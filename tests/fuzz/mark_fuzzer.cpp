#include "codec/stb_encoder.hpp"
#include "fuzz.hpp"
#include "output/mark.hpp"

namespace rayreel {

void fuzz(ByteView input) {
    ownership_of_png(input, {"scenes/corridor.json", "corridor"});

    // The input is also a scene's name, and says which byte of its frame to change.
    const Author scene{std::string(text_of(input).substr(0, 40))};
    Bytes plain;
    encode_with_stb({{2, 1, 1}, {7, 9}}, plain);
    if (has_leading_mark(input)) equal_but_for_mark(input, plain);
    Bytes marked = plain;
    add_mark(marked, {scene.id, 1, input.size()});
    const Ownership own = ownership_of_png(marked, scene);
    require(own.kind == Ownership::Kind::kOwn && own.digest == input.size());
    require(equal_but_for_mark(marked, plain));

    const std::size_t place = input.size() % marked.size();
    require(ownership_of_png(ByteView(marked).first(place), scene).kind ==
            Ownership::Kind::kCutShort);
    marked[place] ^= input.empty() || input.back() == 0 ? 1 : input.back();
    require(ownership_of_png(marked, scene).kind != Ownership::Kind::kOwn);
}

}  // namespace rayreel
