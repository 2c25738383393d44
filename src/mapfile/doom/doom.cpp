#include "mapfile/doom/doom.hpp"

#include <algorithm>
#include <numbers>

#include "base/text.hpp"
#include "mapfile/doom/layout.hpp"
#include "mapfile/doom/search.hpp"
#include "mapfile/doom/things.hpp"

namespace rayreel {
namespace doom {
namespace {

constexpr std::string_view kInstallHint =
    "install Freedoom (\"apt install freedoom\", or from https://freedoom.github.io)";

/// Where a PWAD's pictures come from, unless it has a palette of its own and no IWAD is found.
std::optional<Path> iwad_path(const MapSource& source, const Wad& wad, std::string_view level) {
    if (source.fields.contains("iwad")) {
        return find_wad(
            source.host.locate(source.fields_folder, source.fields["iwad"].get<std::string>()));
    }
    if (wad.is_iwad()) return std::nullopt;
    std::optional<Path> path = fitting_iwad(level);
    if (!path && wad.others.find("PLAYPAL") == nullptr) {
        throw InputError(
            "a PWAD needs an IWAD, and none was found; set map.iwad or DOOMWADDIR, or {}",
            kInstallHint);
    }
    return path;
}

std::string first_level(const Wad& wad) {
    const std::vector<std::string_view> names = wad.level_names();
    return names.empty() ? "" : std::string(names[0]);
}

std::string level_name(const Json& level) {
    return level.is_number() ? fmt::format("MAP{:02}", level.get<int>())
                             : upper_case(level.get<std::string>());
}

LumpList find_level(Wads wads, std::string_view name) {
    std::vector<std::string_view> known;
    for (std::size_t wad = wads.size(); wad-- > 0;) {
        const std::vector<std::string_view> names = wads[wad].level_names();
        if (std::ranges::contains(names, name)) return wads[wad].level(name);
        if (known.empty()) known = names;
    }
    if (known.empty()) throw InputError("the WAD has no levels");
    throw InputError("map.level: there is no level {}; the levels are {}", in_quotes(name),
                     fmt::join(known, ", "));
}

std::string sky_name(std::string_view level) {
    if (const int episode = episode_of(level); episode > 0) return fmt::format("SKY{}", episode);
    const int map = level.starts_with("MAP") ? parse_number<int>(level.substr(3)).value_or(1) : 1;
    if (map <= 11) return "SKY1";
    return map <= 20 ? "SKY2" : "SKY3";
}

Sky sky_of(const Level& level, std::string_view title, Surfaces& surfaces) {
    constexpr double kTexelsInATurn = 1024;
    constexpr double kRowsInASlope = 160;
    constexpr double kHorizonRow = 100;
    // It still shows where a wall has no texture.
    if (std::ranges::none_of(level.sectors, &Sector::has_sky) &&
        std::ranges::none_of(level.sectors, &Sector::has_sky_floor))
        return {{Rgb()}};
    const std::string name = sky_name(title);
    const bool has_own = surfaces.has(Surfaces::Kind::kWall, name);
    Surface surface = surfaces.surface_of(Surfaces::Kind::kWall, has_own ? name : "SKY1");
    const Vec2 size = std::exchange(surface.size, {});
    // A tall sky has its extra rows at the top.
    const double horizon = std::max(kHorizonRow, size.y - (128 - kHorizonRow));
    return {.surface = std::move(surface),
            .repeat = -kTexelsInATurn / size.x,
            .horizon = horizon / size.y,
            .stretch = kTexelsInATurn / (2 * std::numbers::pi) / kRowsInASlope,
            .repeats_below = true};
}

void set_start(const Level& level, MapBuilder& builder) {
    constexpr int kPlayerStart = 1;
    constexpr int kDeathmatchStart = 11;
    // Of several starts for the player, all but the last are dolls.
    for (const int type : {kDeathmatchStart, kPlayerStart}) {
        for (const Thing& thing : level.things) {
            if (thing.type == type) builder.set_start({thing.position, 1.0 * thing.angle});
        }
    }
}

Sky add_level(const MapSource& source, Wads wads, const Level& level, std::string_view name) {
    const Lump* const palette = find_lump(wads, &Wad::others, "PLAYPAL");
    if (palette == nullptr) throw missing("palette", "PLAYPAL");
    Painter painter(*palette);
    Surfaces surfaces(wads, painter, source.builder);
    lay_out(level, surfaces, source.builder);
    const std::string things = source.fields.value("things", "all");
    if (things != "none") add_things(level, things == "all", wads, painter, source.builder);
    set_start(level, source.builder);
    return sky_of(level, name, surfaces);
}

}  // namespace
}  // namespace doom

Path find_wad(const Path& path) {
    std::error_code unreachable;
    const std::string name = path.filename().string();
    if (!lower_case(name).ends_with(".wad") || exists(path, unreachable) || unreachable)
        return path;
    if (const std::optional<Path> found = doom::search_folders(name)) return *found;
    throw InputError(
        "{}: there is no such file, nor one of that name in DOOMWADDIR, DOOMWADPATH or "
        "the system's Doom folder{}",
        path.string(),
        lower_case(name).starts_with("freedoom") ? fmt::format("; {}", doom::kInstallHint) : "");
}

MapFacts read_doom(const MapSource& source) {
    using namespace doom;
    std::vector<Wad> wads{Wad(source.bytes)};
    std::string name = level_name(source.fields.value("level", Json(first_level(wads[0]))));
    Bytes iwad;
    if (const auto path = at_place("map.iwad", [&] { return iwad_path(source, wads[0], name); })) {
        iwad = at_place("map.iwad", [&] { return source.host.read(*path); });
        wads.insert(wads.begin(), at_place(path->string(), [&] { return Wad(iwad); }));
    }
    if (name.empty()) name = first_level(wads[0]);
    const LumpList lumps = find_level(wads, name);
    Sky sky = at_place(name, [&] { return add_level(source, wads, read_level(lumps), name); });
    return {.sky = std::move(sky),
            .y_is_up = true,
            .wall_height = 128,
            .summary = "Doom level " + name};
}

}  // namespace rayreel
