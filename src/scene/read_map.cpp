#include "scene/read_map.hpp"

#include <map>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "mapfile/grid_builder.hpp"
#include "mapfile/text/text_grid.hpp"
#include "mapfile/tiled/tiled.hpp"
#include "scene/fields.hpp"
#include "scene/read_area.hpp"
#include "scene/read_surface.hpp"
#include "scene/values.hpp"

namespace rayreel {

namespace {

/// Reads a map, and then the file that it names, which may be a map again. Walls add up, and for
/// the other fields the first to give a value decides.
class MapReader {
public:
    MapReader(const MapSettings& settings, Assets& assets)
        : settings_(settings), assets_(assets), areas_(builder_, moving_, settings.is_under_sky) {}

    /// `name` starts the place of each fault. `label` starts that of each area and moving value,
    /// whose faults are found when no file is being read.
    void read(Json& map, std::string_view name, std::string_view label, const Path& folder) {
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
        for (const char* field : {"layer", "format"}) {
            if (has(field) && !has("file"))
                faults.add(source.place.member(field).text(), "this needs a file");
        }
        faults.throw_if_any();
    }

    LoadedMap finish() {
        const double wall_height = wall_height_.value_or(settings_.default_wall_height);
        areas_.finish(wall_height);
        return {at_place("map", [&] { return std::move(builder_).finish(wall_height, y_is_up()); }),
                std::move(moving_)};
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

    /// Numbers each distinct surface once.
    SurfaceId id_of(const Json& surface, const Place& label, const Path& folder,
                    Transparency transparency = Transparency::kIgnored) {
        auto& ids = ids_[{folder, transparency}];
        if (const auto known = ids.find(surface); known != ids.end()) return known->second;
        const SurfaceReader reader{assets_, folder, moving_};
        return ids[surface] = builder_.add_surface(reader.surface(surface, label, transparency));
    }

    AreaId add_area(const Json& fields, const Place& label, const Path& folder) {
        return areas_.add(fields, label, [&](const Json& surface, const Place& inner) {
            return id_of(surface, inner, folder);
        });
    }

    void read_entry(Symbol symbol, const Json& entry, const Place& label, const Path& folder) {
        if (legend_.is_given(symbol)) return;
        if (entry.is_object() && !entry.contains("texture")) {
            legend_.give_area(symbol, add_area(entry, label, folder));
        } else {
            legend_.give(symbol, entry.is_null() ? kNoWall : id_of(entry, label, folder));
        }
    }

    bool read_legend(const Source& source) {
        const Place place = source.place.member("legend");
        const Place label = source.label.member("legend");
        const std::size_t faults_before = source.faults.count();
        std::set<std::int64_t> seen;
        for (const auto& entry : member_of(source.map, "legend").items()) {
            source.faults.attempt(fmt::format("{}: {}", place.text(), in_quotes(entry.key())), [&] {
                const auto symbol = Symbol::from_key(entry.key());
                if (!symbol) throw InputError("expected one character or an integer as the key");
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
            builder_.add_outline(points_of(area["points"]), add_area(area, label, source.folder));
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
        const Path path = Assets::locate(folder, map["file"].get<std::string>());
        std::optional<MapFormat> format;
        if (map.contains("format")) format = choice_of<MapFormat>(map["format"], kMapFormatNames);
        const Bytes file = assets_.read(path);
        const std::string_view text = at_place(path.string(), [&] { return map_text(file); });

        const bool is_json = format ? format == MapFormat::kTiled || format == MapFormat::kJson
                                    : is_json_map(path, text);
        Json json = is_json ? parse_json(text, path.string(), /*grid_key=*/"data") : Json();
        at_place(path.string(), [&] {
            if (format ? format == MapFormat::kTiled : json.contains("layers")) {
                return read_tiled_file(json, member_of(map, "layer"), path.parent_path());
            }
            if (map.contains("layer"))
                throw InputError("map.layer is set, but only Tiled maps have layers");
            if (is_json)
                return read(json, "", path.filename().string() + ": map", path.parent_path());
            set_grid(read_text_grid(text, format, legend_, outside()));
        });
    }

    void read_tiled_file(const Json& json, const Json& layer, const Path& folder) {
        std::map<std::string, Json> templates;
        const auto read_template = [&](const std::string& name) -> const Json& {
            Json& known = templates[name];
            if (known.is_null())
                known = parse_json(text_of(assets_.read(Assets::locate(folder, name))), name);
            return known;
        };
        // A loop over one name visits that name.
        read_tiled(json, {{layer.begin(), layer.end()}, outside(), y_is_up(), read_template},
                   legend_, builder_);
    }

    MapSettings settings_;
    Assets& assets_;
    MapBuilder builder_;
    MovingParts moving_;
    AreaReader areas_;
    Legend legend_;
    std::map<std::pair<Path, Transparency>, std::map<Json, SurfaceId>> ids_;
    std::optional<bool> y_is_up_;
    std::optional<SurfaceId> outside_;
    std::optional<double> wall_height_;
    int files_ = 0;
};

}  // namespace

LoadedMap read_map(Json& map, const MapSettings& settings, Assets& assets) {
    MapReader reader(settings, assets);
    reader.read(map, "map", "map", assets.folder());
    return reader.finish();
}

}  // namespace rayreel
