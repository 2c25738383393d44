#include "scene/read_map.hpp"

#include <map>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "mapfile/grid_builder.hpp"
#include "mapfile/text/text_grid.hpp"
#include "mapfile/tiled/tiled.hpp"
#include "scene/fields.hpp"
#include "scene/values.hpp"

namespace rayreel {

namespace {

/// Reads a map, and then the file that it names, which may be a map again. Walls add up, and for
/// the other fields the first to give a value decides.
class MapReader {
public:
    explicit MapReader(Assets& assets) : assets_(assets) {}

    /// `name` starts the place of each fault.
    void read(Json& map, std::string_view name, const Path& folder) {
        Faults faults;
        field_type({"map"}).read(map, {.key = name}, faults);
        faults.throw_if_any();
        const auto has = [&](const char* field) { return map.contains(field); };
        if (std::ranges::none_of(std::array{"grid", "linedefs", "polygons", "file"}, has)) {
            faults.add(name, "no walls; give grid, linedefs, polygons or file");
        }
        if (!outside_ && has("outside")) outside_ = map["outside"] == "wall" ? kPlainWall : kNoWall;
        if (!wall_height_ && has("wallHeight")) wall_height_ = map["wallHeight"];

        const Source source{map, {.key = name}, folder, faults};
        const bool has_legend = read_legend(source);
        read_linedefs(source);
        if (has_legend && has("grid")) {
            faults.attempt(source.place.member("grid").text(), [&] { read_rows(map["grid"]); });
        }
        if (has_legend && has("file")) {
            faults.attempt(source.place.member("file").text(), [&] { read_file(map, folder); });
        }
        for (const char* field : {"layer", "format"}) {
            if (has(field) && !has("file"))
                faults.add(source.place.member(field).text(), "this needs a file");
        }
        faults.throw_if_any();
    }

    Map finish() {
        return Map({.grid = std::move(walls_.grid),
                    .linedefs = std::move(walls_.linedefs),
                    .surfaces = std::move(surfaces_),
                    .wall_height = wall_height_.value_or(1)});
    }

private:
    struct Source {
        const Json& map;
        Place place;
        const Path& folder;
        Faults& faults;
    };

    SurfaceId outside() const { return outside_.value_or(kPlainWall); }

    /// Numbers each distinct surface once.
    SurfaceId id_of(const Json& surface, const Path& folder) {
        auto& ids = ids_[folder];
        if (const auto known = ids.find(surface); known != ids.end()) return known->second;
        surfaces_.push_back(assets_.surface(surface, folder));
        return ids[surface] = surfaces_.size() - 1;
    }

    bool read_legend(const Source& source) {
        const Place place = source.place.member("legend");
        const std::size_t faults_before = source.faults.count();
        std::set<std::int64_t> seen;
        for (const auto& entry : member_of(source.map, "legend").items()) {
            source.faults.attempt(fmt::format("{}: {}", place.text(), in_quotes(entry.key())), [&] {
                const auto symbol = Symbol::from_key(entry.key());
                if (!symbol) throw InputError("expected one character or an integer as the key");
                if (!seen.insert(symbol->code()).second)
                    throw InputError("repeats {}", symbol->key());
                legend_.give(*symbol, entry.value().is_null()
                                          ? kNoWall
                                          : id_of(entry.value(), source.folder));
            });
        }
        return source.faults.count() == faults_before;
    }

    /// Calls `use(item, surface)` for each item of one of the map's lists, up to the first fault.
    template <class Use>
    void for_each_item(const Source& source, std::string_view list, const Use& use) {
        std::ptrdiff_t index = 0;
        try {
            for (const Json& item : member_of(source.map, list)) {
                use(item,
                    item.contains("surface") ? id_of(item["surface"], source.folder) : kPlainWall);
                ++index;
            }
        } catch (const InputError& error) {
            source.faults.add(source.place.member(list).item(index).text(), error.what());
        }
    }

    void read_linedefs(const Source& source) {
        for_each_item(source, "linedefs", [&](const Json& linedef, SurfaceId surface) {
            walls_.add({{point_of(linedef["start"]), point_of(linedef["end"])}, surface});
        });
        for_each_item(source, "polygons", [&](const Json& polygon, SurfaceId surface) {
            walls_.add_chain(points_of(polygon["points"]), polygon["closed"], surface);
        });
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
        walls_.grid = builder.finish();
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
            if (is_json) return read(json, "", path.parent_path());
            walls_.grid = read_text_grid(text, format, legend_, outside());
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
        read_tiled(json, {{layer.begin(), layer.end()}, outside(), read_template}, legend_, walls_);
    }

    Assets& assets_;
    Walls walls_;
    Legend legend_;
    std::vector<Surface> surfaces_{kPlainWall + 1};
    std::map<Path, std::map<Json, SurfaceId>> ids_;
    std::optional<SurfaceId> outside_;
    std::optional<double> wall_height_;
    int files_ = 0;
};

}  // namespace

Map read_map(Json& map, Assets& assets) {
    MapReader reader(assets);
    reader.read(map, "map", assets.folder());
    return reader.finish();
}

}  // namespace rayreel
