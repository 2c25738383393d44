#include "base/json.hpp"

#include <map>
#include <vector>

#include "base/errors.hpp"
#include "base/json_lists.hpp"
#include "base/json_syntax.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace rayreel {

namespace {

/// Builds the document from the parser's events, which is the only linear-time way to see a
/// repeated key.
class Builder {
public:
    Builder(Json& root, std::string_view text, std::string_view source, std::string_view grid_key)
        : slot_(&root),
          text_(text),
          source_(source),
          grid_key_(grid_key),
          long_lists_(long_lists(text)) {}

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_unsigned(std::uint64_t value) { return add(value); }
    bool number_float(double value, const std::string& /*text*/) { return add(value); }
    bool string(std::string& value) { return add(std::move(value)); }
    bool binary(Json::binary_t& value) { return add(value); }
    bool start_object(std::size_t /*size*/) { return open(Json::value_t::object); }
    bool start_array(std::size_t /*size*/) { return open(Json::value_t::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        const auto [entry, is_new] =
            open_.back().value->get_ref<Json::object_t&>().try_emplace(name);
        open_.back().key = entry->first;
        slot_ = &entry->second;
        if (!is_new) faults_.add(place(open_.size()), "this key is repeated; keep one of them");
        return true;
    }

    bool parse_error(std::size_t read, const std::string& /*token*/, const Json::exception& error) {
        throw InputError("{}:{}", source_, explain_syntax(text_, read - 1, error.what()));
    }

    void finish() const { faults_.throw_if_any(); }

private:
    struct Container {
        Json* value;
        std::string_view key;
    };

    Json& next_slot() {
        if (open_.empty() || open_.back().value->is_object()) return *slot_;
        return open_.back().value->emplace_back();
    }

    template <class Value>
    bool add(Value&& value) {
        next_slot() = std::forward<Value>(value);
        return true;
    }

    bool open(Json::value_t kind) {
        if (open_.size() == limits::kNesting) {
            throw InputError("{}: nested deeper than the limit of {}", source_, limits::kNesting);
        }
        Json& opened = next_slot() = kind;
        const auto known = long_lists_.find(started_++);
        if (known != long_lists_.end() && opened.is_array()) make_room(opened, known->second);
        open_.push_back({&opened, {}});
        return true;
    }

    void make_room(Json& list, std::size_t length) const {
        const bool is_grid = !grid_key_.empty() && !open_.empty() && open_.back().key == grid_key_;
        const std::size_t most =
            is_grid ? limits::kGridSide * limits::kGridSide : limits::kListItems;
        if (length > most)
            throw InputError("{}: more items than the limit of {}", place(open_.size()), most);
        list.get_ref<Json::array_t&>().reserve(length);
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    std::string place(std::size_t depth) const {
        std::string path;
        for (std::size_t level = 0; level < depth; ++level) {
            const auto& [value, key] = open_[level];
            path += value->is_array() ? fmt::format("[{}]", value->size() - 1)
                                      : fmt::format("{}{}", level == 0 ? "" : ".", key);
        }
        return path.empty() ? std::string(source_) : fmt::format("{}: {}", source_, path);
    }

    std::vector<Container> open_;
    Json* slot_;
    std::string_view text_;
    std::string_view source_;
    std::string_view grid_key_;
    std::map<std::size_t, std::size_t> long_lists_;
    std::size_t started_ = 0;
    Faults faults_;
};

}  // namespace

Json parse_json(std::string_view text, std::string_view source, std::string_view grid_key) {
    Json root;
    Builder builder(root, text, source, grid_key);
    Json::sax_parse(text, &builder, Json::input_format_t::json, /*strict=*/true,
                    /*ignore_comments=*/true);
    builder.finish();
    return root;
}

const Json& member_of(const Json& object, std::string_view name) {
    static const Json none;
    const auto member = object.find(name);
    return member == object.end() ? none : *member;
}

std::string summary_of(const Json& value) {
    if (value.is_string()) return in_quotes(value.get_ref<const std::string&>());
    if (value.is_array()) return "a list of " + counted(std::ssize(value), "item");
    return value.is_primitive() ? value.dump() : "an object";
}

std::string json_text(const Json& value) {
    return value.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

}  // namespace rayreel
