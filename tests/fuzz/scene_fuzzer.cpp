#include "fuzz.hpp"

namespace rayreel {

void fuzz(ByteView input) {
    // The example scenes name their schema by a path that leads out of the folder.
    const std::string text = replace_all(text_of(input), "../docs/", "");
    if (!may_name_other_files(text)) load_and_draw(text);
}

}  // namespace rayreel
