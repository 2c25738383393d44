#include "scene/read_map.hpp"

#include <map>
#include <set>

#include "base/text.hpp"
#include "mapfile/doom/doom.hpp"
#include "mapfile/grid_builder.hpp"
#include "scene/fields.hpp"
#include "scene/map_fields.hpp"
#include "scene/read_area.hpp"
#include "scene/read_map_file.hpp"
#include "scene/read_surface.hpp"
#include "scene/values.hpp"
#include "schema/scalar_types.hpp"

namespace rayreel {

namespace {

std::optional<Symbol> symbol_of_key(const std::string& key) {
    const bool is_colour = key.size() > 1 && key[0] == '#';
    return is_colour ? Symbol::of_colour(types::parse_colour(key)) : Symbol::from_key(key);
}

/// Reads a map, and then the file that it names, which may be a map again. Walls add up, and for
/// the other fields the first to give a value decides.
class MapReader : MapHost {
public:
    MapReader(const MapSettings& settings, Assets& assets)
        : settings_(settings), assets_(assets), areas_(builder_, moving_, settings.is_under_sky) {}

    /// `name` starts the place of each fault. `label` starts that of each area and moving value,
    /// whose faults are found when no file is being read.
    void read_fields(Json& map, std::string_view name, std::string_view label, const Path& folder) {
        Faults faults;
        field_type({"map"}).read(map, {.key = name}, faults);
        faults.throw_if_any();
        const auto has = [&](const char* field) { return map.contains(field); };
        if (std::ranges::none_of(std::array{"grid", "linedefs", "polygons", "areas", "file"},
                                 has)) {
            faults.add(name, "no walls; give grid, linedefs, polygons, areas or file");
        }
        if (!outside_ && has("outside")) outside_ = map["outside"] == "wall" ? kPlainWall : kNoWall;
        if (!wall_height_ && has("wallHeight")) wall_height_ = map["wallHeight"];
        if (!y_is_up_ && has("yAxis")) y_is_up_ = map["yAxis"] == "up";

        const Source source{map, {.key = name}, {.key = label}, folder, faults};
        const bool has_legend = read_legend(source);
        read_linedefs(source);
        if (has_legend && has("grid")) {
            faults.attempt(source.place.member("grid").text(), [&] { read_rows(map["grid"]); });
        }
        if (has_legend && has("file")) {
            faults.attempt(source.place.member("file").text(), [&] { read_file(map, folder); });
        }
        // Last, so that they cover those of the file.
        read_areas(source);
        for (const char* field : {"layer", "format", "level", "iwad", "things", "tilesets",
                                  "floorLayer", "ceilingLayer"}) {
            if (has(field) && !has("file"))
                faults.add(source.place.member(field).text(), "this needs a file");
        }
        faults.throw_if_any();
    }

    LoadedMap finish() {
        if (!wall_height_) wall_height_ = facts_.wall_height;
        if (!y_is_up_) y_is_up_ = facts_.y_is_up;
        areas_.finish(wall_height());
        moving_.plays_pictures =
            std::ranges::any_of(builder_.surfaces(),
                                [](const Surface& surface) { return surface.pictures.size() > 1; });
        const std::optional<MapStart> start = builder_.start();
        LoadedMap loaded{
            at_place("map", [&] { return std::move(builder_).finish(wall_height(), y_is_up()); }),
            std::move(moving_), start, std::move(facts_)};
        if (settings_.needs_place && !start)
            loaded.open_place = most_open_place(loaded.map, unexplored_);
        return loaded;
    }

private:
    struct Source {
        const Json& map;
        Place place;
        Place label;
        const Path& folder;
        Faults& faults;
    };

    SurfaceId outside() const { return outside_.value_or(kPlainWall); }
    bool y_is_up() const { return y_is_up_.value_or(false); }
    double wall_height() const { return wall_height_.value_or(settings_.default_wall_height); }

    Path locate(const Path& folder, std::string_view name) const override {
        return Assets::locate(folder, name);
    }

    Bytes read(const Path& path) override { return assets_.read(path); }

    std::shared_ptr<const Texture> texture(const Path& path, Texture::Use use) override {
        return assets_.texture(path, use);
    }

    AreaId add_area(Json fields, std::string_view label, const Path& folder) override {
        Faults faults;
        area_type().read(fields, {}, faults);
        faults.throw_if_any();
        return read_area(fields, {.key = label}, folder);
    }

    AreaId copy_area(AreaId area) override { return areas_.copy(area); }

    /// Numbers each distinct surface once.
    SurfaceId id_of(const Json& surface, const Place& label, const Path& folder,
                    Transparency transparency = Transparency::kIgnored) {
        auto& ids = ids_[{folder, transparency}];
        if (const auto known = ids.find(surface); known != ids.end()) return known->second;
        const SurfaceReader reader{assets_, folder, moving_};
        return ids[surface] = builder_.add_surface(reader.surface(surface, label, transparency));
    }

    AreaId read_area(const Json& fields, const Place& label, const Path& folder) {
        return areas_.add(fields, label, [&](const Json& surface, const Place& inner) {
            return id_of(surface, inner, folder);
        });
    }

    void read_entry(Symbol symbol, const Json& entry, const Place& label, const Path& folder) {
        if (legend_.is_given(symbol)) return;
        if (entry.is_object() && !entry.contains("texture")) {
            const AreaId area = read_area(entry, label, folder);
            builder_.areas()[area].symbol = symbol.key();
            legend_.give_area(symbol, area);
        } else if (entry.is_null()) {
            legend_.give(symbol, kNoWall);
        } else {
            // Symbols that look alike share no surface, since their labels differ.
            Surface surface = SurfaceReader{assets_, folder, moving_}.surface(entry, label);
            surface.name = symbol.key();
            legend_.give(symbol, builder_.add_surface(std::move(surface)));
        }
    }

    bool read_legend(const Source& source) {
        const Place place = source.place.member("legend");
        const Place label = source.label.member("legend");
        const std::size_t faults_before = source.faults.count();
        std::set<std::int64_t> seen;
        for (const auto& entry : member_of(source.map, "legend").items()) {
            source.faults.attempt(fmt::format("{}: {}", place.text(), in_quotes(entry.key())), [&] {
                const auto symbol = symbol_of_key(entry.key());
                if (!symbol)
                    throw InputError("expected one character, an integer or a colour as the key");
                if (!seen.insert(symbol->code()).second)
                    throw InputError("repeats {}", symbol->key());
                read_entry(*symbol, entry.value(), label.member(entry.key()), source.folder);
            });
        }
        return source.faults.count() == faults_before;
    }

    /// Calls `use(item, label)` for each item of one of the map's lists, up to the first fault.
    template <class Use>
    void for_each_item(const Source& source, std::string_view list, const Use& use) {
        const Place label = source.label.member(list);
        std::ptrdiff_t index = 0;
        try {
            for (const Json& item : member_of(source.map, list)) {
                use(item, label.item(index));
                ++index;
            }
        } catch (const InputError& error) {
            source.faults.add(source.place.member(list).item(index).text(), error.what());
        }
    }

    void read_linedefs(const Source& source) {
        const auto surface_of = [&](const Json& wall, const Place& label) {
            if (!wall.contains("surface")) return kPlainWall;
            return id_of(wall["surface"], label.member("surface"), source.folder,
                         Transparency::kWhereFound);
        };
        for_each_item(source, "linedefs", [&](const Json& linedef, const Place& label) {
            builder_.add_linedef({{point_of(linedef["start"]), point_of(linedef["end"])},
                                  surface_of(linedef, label)});
        });
        for_each_item(source, "polygons", [&](const Json& polygon, const Place& label) {
            builder_.add_chain(points_of(polygon["points"]), polygon["closed"],
                               surface_of(polygon, label));
        });
    }

    void read_areas(const Source& source) {
        for_each_item(source, "areas", [&](const Json& area, const Place& label) {
            builder_.add_outline(points_of(area["points"]), read_area(area, label, source.folder));
        });
    }

    void set_grid(AreaGrid grid) {
        builder_.set_grid(std::move(grid));
        if (y_is_up()) builder_.flip(builder_.grid().height, builder_.mark());
    }

    void read_rows(const Json& rows) {
        GridBuilder builder(legend_, outside());
        for (const Json& row : rows) {
            builder.start_row();
            if (row.is_string()) {
                builder.add_characters(row.get_ref<const std::string&>());
            } else {
                for (const Json& cell : row) builder.add(Symbol(cell.get<std::int64_t>()));
            }
        }
        set_grid(builder.finish());
    }

    void read_file(const Json& map, const Path& folder) {
        constexpr int kMostFiles = 8;
        if (++files_ > kMostFiles) throw InputError("the map files name each other in a circle");
        const Path path = find_wad(locate(folder, map["file"].get<std::string>()));
        const Bytes file = assets_.read(path);
        const MapSource source{
            path,          file,      map,
            folder,        legend_,   outside(),
            wall_height(), y_is_up(), map.value("tilesets", settings_.uses_tilesets),
            builder_,      *this,     outside_.has_value()};
        MapFileContent content = read_map_file(source);
        facts_ = std::move(content.facts);
        unexplored_ = std::move(content.unexplored);
        at_place(path.string(), [&] {
            if (content.grid) set_grid(std::move(*content.grid));
            if (content.map)
                read_fields(*content.map, "", path.filename().string() + ": map",
                            path.parent_path());
        });
    }

    MapSettings settings_;
    Assets& assets_;
    MapBuilder builder_;
    MovingParts moving_;
    AreaReader areas_;
    Legend legend_;
    MapFacts facts_;
    std::vector<bool> unexplored_;
    std::map<std::pair<Path, Transparency>, std::map<Json, SurfaceId>> ids_;
    std::optional<bool> y_is_up_;
    std::optional<SurfaceId> outside_;
    std::optional<double> wall_height_;
    int files_ = 0;
};

}  // namespace

LoadedMap read_map(Json& map, const MapSettings& settings, Assets& assets) {
    MapReader reader(settings, assets);
    reader.read_fields(map, "map", "map", assets.folder());
    return reader.finish();
}

}  // namespace rayreel
