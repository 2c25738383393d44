#include "scene/field_types.hpp"

#include <array>

#include "base/text.hpp"
#include "motion/expression.hpp"
#include "motion/keyframes.hpp"

namespace rayreel::types {

Field required(std::string_view name, TypePtr type, std::string_view help) {
    return {name, std::move(type), help, nullptr, true};
}

Field rival_of(std::vector<std::string_view> rivals, Field field) {
    field.rivals = std::move(rivals);
    return field;
}

Field yielding_to(std::vector<std::string_view> others, Field field) {
    field.yields_to = std::move(others);
    return field;
}

std::vector<Field> joined(std::vector<Field> first, const std::vector<Field>& second) {
    first.append_range(second);
    return first;
}

TypePtr point(const TypePtr& coordinate, const std::vector<Field>& more) {
    return either({pair(coordinate, coordinate, "a point [x, y]"),
                   object(joined({required("x", coordinate, "Along a row."),
                                  required("y", coordinate, "Down the rows.")},
                                 more))});
}

TypePtr animated(Range range) {
    const TypePtr keyframe = object({
        rival_of({"frame"}, required("t", number({0}), "Seconds from the start.")),
        rival_of({"t"},
                 {"frame", integer({0, limits::kFrames}), "A frame's number, in place of t."}),
        required("value", number(range), "The value at that time."),
        {"ease", choice(kEaseNames), "Shapes the way to this key.", "linear"},
    });
    const auto compiles = [](const std::string& formula) { Expression{formula}; };
    return either({number(range), text("an expression", compiles), list(keyframe, "keyframes", 1)});
}

TypePtr file_name() {
    return text("a file's name", [](const std::string& name) {
        if (name.empty() || name.contains('\0'))
            throw InputError("expected a file's name, found {}", in_quotes(name));
    });
}

std::vector<Field> picture_fields() {
    return {
        required("texture", either({file_name(), list(file_name(), "files' names", 1)}),
                 "A PNG or JPEG file, or a list of them that plays in a loop."),
        {"fps", number({0, 1e6, true}), "Pictures of the list a second.", 8},
    };
}

Field glow() {
    return {"glow", boolean(), "Shows the texture as it is, with no shading.", false};
}

std::vector<Field> texture_fields() {
    return joined(picture_fields(),
                  {
                      {"size", pair(number(kSize), number(kSize), "[width, height]"),
                       "Of one picture, in map units."},
                      {"offset", pair(animated(kOffset), animated(kOffset), "[across, down]"),
                       "Scrolls the texture, in map units."},
                      glow(),
                  });
}

TypePtr surface() {
    return either({colour(), object(texture_fields())});
}

TypePtr open_sky() {
    constexpr std::array<std::string_view, 1> kSky{"sky"};
    return choice(kSky);
}

}  // namespace rayreel::types
