#include "sweep/own_values.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "schema/scalar_types.hpp"

namespace rayreel {

namespace {

/// Null if the scene has nothing there.
Json value_at(const Json& scene, const Override& field) {
    const Json* value = &scene;
    for (const std::string& name : field.path()) {
        const auto index = parse_number<std::size_t>(name);
        const bool is_item = value->is_array() && index && *index < value->size();
        value = is_item ? &(*value)[*index] : &member_of(*value, name);
    }
    return *value;
}

/// Gives "#f00" and "#FF0000" one spelling.
Json with_colour_spelt_out(Json value) {
    if (value.is_string())
        Faults().attempt(
            "", [&] { value = types::colour_text(types::parse_colour(value.get<std::string>())); });
    return value;
}

/// Compares canonical forms, since a value may be typed in several ways.
bool leaves_as_is(const Json& scene, const std::vector<Override>& changes) {
    Json changed = scene;
    Faults ignored;
    ignored.attempt("", [&] {
        for (const Override& change : changes) change.apply(changed);
        scene_type().read(changed, {}, ignored);
    });
    return std::ranges::all_of(changes, [&](const Override& change) {
        const Json own = value_at(scene, change);
        return !own.is_null() &&
               with_colour_spelt_out(own) == with_colour_spelt_out(value_at(changed, change));
    });
}

}  // namespace

OwnValues own_values(SceneFile& file, const SweepPlan& plan) {
    constexpr std::size_t kLongestShown = 200;
    Json scene = Json::object();
    Faults().attempt("", [&] { scene = file.canonical(file.load()); });
    const std::vector<Override> fields = plan.overrides(plan.variants.front());
    // The map may be too large to copy for each variant.
    if (std::ranges::none_of(fields,
                             [](const Override& field) { return field.path()[0] == "map"; }))
        scene.erase("map");

    OwnValues own;
    for (std::size_t key = 0; key < fields.size(); ++key) {
        const Json value = value_at(scene, fields[key]);
        if (value.is_null()) continue;
        const std::string text = value.is_string()
                                     ? value.get<std::string>()
                                     : value.dump(-1, ' ', false, Json::error_handler_t::replace);
        own.assignments.push_back(plan.keys[key] + '=' +
                                  (text.size() > kLongestShown ? summary_of(value) : text));
    }
    for (const Variant& variant : plan.variants)
        own.matches.push_back(leaves_as_is(scene, plan.overrides(variant)));
    return own;
}

}  // namespace rayreel
