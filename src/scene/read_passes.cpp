#include "scene/read_passes.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "schema/compound_types.hpp"
#include "schema/scalar_types.hpp"

namespace rayreel {

namespace {

Pass pass_named(std::string_view name) {
    if (same_name(name, "color")) return Pass::kColour;
    for (std::size_t i = 0; i < kPassNames.size(); ++i) {
        if (same_name(name, kPassNames[i])) return static_cast<Pass>(i);
    }
    throw InputError("expected colour, depth, labels or poses, found {}", in_quotes(name));
}

}  // namespace

TypePtr passes_type() {
    const TypePtr names = types::text(R"(passes like "colour,depth")",
                                      [](const std::string& text) { read_passes(text); });
    return types::either({names, types::list(names, "passes", 1)});
}

std::vector<Pass> read_passes(const Json& names) {
    std::set<Pass> passes;
    // A loop over one text visits that text.
    for (const Json& text : names) {
        for (const std::string_view name : split(text.get_ref<const std::string&>(), ','))
            passes.insert(pass_named(trim(name)));
    }
    return {passes.begin(), passes.end()};
}

}  // namespace rayreel
