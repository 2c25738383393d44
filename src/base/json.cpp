#include "base/json.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace rayreel {

namespace {

std::string line_and_column(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    return fmt::format("{}:{}", std::ranges::count(before, '\n') + 1,
                       before.size() - (before.rfind('\n') + 1) + 1);
}

/// "line:column: cause", in plainer words than the parser's for the usual slips.
std::string explain_syntax(std::string_view text, std::size_t offset, std::string_view message) {
    offset = std::min(offset, text.size());
    const std::string_view rest = text.substr(offset);
    const std::size_t previous = text.substr(0, offset).find_last_not_of(" \t\r\n");
    const char before = previous == std::string_view::npos ? '\0' : text[previous];
    const auto at = [&](std::size_t place, std::string_view cause) {
        return fmt::format("{}: {}", line_and_column(text, place), cause);
    };
    if (text.substr(0, 4).find('\0') != std::string_view::npos) {
        return at(0, "this is UTF-16 or binary data; save the file as UTF-8");
    }
    if (trim(text).empty()) return at(0, "the file is empty");
    if (before == ',' && (rest.starts_with('}') || rest.starts_with(']'))) {
        return at(offset, fmt::format("a comma stands before \"{}\"", rest[0]));
    }
    if (rest.starts_with('\'') || rest.starts_with("“") || rest.starts_with("”")) {
        return at(offset, "JSON needs straight double quotes (\")");
    }
    if (message.find("UTF-8") != std::string_view::npos) {
        return at(offset, "this text is not UTF-8; save the file as UTF-8");
    }
    if (message.find("after backslash") != std::string_view::npos) {
        return at(offset, R"(a lone backslash; write / in a path, or \\)");
    }
    if (message.find("number literal; expected string") != std::string_view::npos) {
        return at(offset, "a number stands where a name should; write decimals with a point");
    }
    const bool expects_an_end =
        message.ends_with("expected '}'") || message.ends_with("expected ']'");
    if (expects_an_end && !rest.empty() && rest[0] != '}' && rest[0] != ']' && rest[0] != ':') {
        return at(offset, "a comma is missing before this value");
    }
    const std::size_t cause = message.find(" - ");
    message.remove_prefix(cause == std::string_view::npos ? message.find("] ") + 2 : cause + 3);
    return at(offset, message.substr(0, std::min<std::size_t>(message.find("; last read"), 100)));
}

constexpr std::uint64_t kLargestWord = 0xffff'ffff;
constexpr std::size_t kLongList = 32;
constexpr std::size_t kLongText = 1000;

void pack(Json& list) {
    if (const auto words = words_of(list)) {
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(words->data());
        list = Json::binary({bytes, bytes + words->size() * sizeof(std::uint32_t)});
    }
}

/// Builds the document from the parser's events, which is the only linear-time way to see a
/// repeated key.
class Builder {
public:
    /// Without `keeps_items`, it forgets each item of a list as soon as that ends.
    Builder(Json& root, std::string_view text, std::string_view source, bool keeps_items)
        : slot_(&root), text_(text), source_(source), keeps_items_(keeps_items) {}

    bool null() { return add(nullptr); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_unsigned(std::uint64_t value) {
        if (open_.empty() || value > kLargestWord) return add(value);
        Json& list = *open_.back().value;
        if (list.is_array() && list.size() == kLongList) pack(list);
        if (!list.is_binary()) return add(value);
        auto& bytes = list.get_binary();
        for (int shift = 0; shift < 32; shift += 8) bytes.push_back(value >> shift);
        return true;
    }
    bool number_float(double value, const std::string& /*text*/) { return add(value); }
    bool string(std::string& value) {
        return add(value.size() > kLongText ? std::move(value) : value);
    }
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
        unpack(*open_.back().value);
        auto& items = open_.back().value->get_ref<Json::array_t&>();
        if (items.size() >= limits::kListItems) {
            throw InputError("{}: more items than the limit of {}", place(open_.size() - 1),
                             limits::kListItems);
        }
        return items.emplace_back();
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
        open_.push_back({&(next_slot() = kind), {}});
        return true;
    }

    bool close() {
        Json& closed = *open_.back().value;
        open_.pop_back();
        if (!keeps_items_ && !open_.empty() && open_.back().value->is_array()) closed = nullptr;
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
    bool keeps_items_;
    Faults faults_;
};

Json build(std::string_view text, std::string_view source, bool keeps_items) {
    Json root;
    Builder builder(root, text, source, keeps_items);
    Json::sax_parse(text, &builder, Json::input_format_t::json, /*strict=*/true,
                    /*ignore_comments=*/true);
    builder.finish();
    return root;
}

}  // namespace

Json parse_json(std::string_view text, std::string_view source) {
    // A million small objects take up to a gigabyte, which a list past the limit must not cost.
    if (std::ranges::count(text, '{') > limits::kListItems)
        build(text, source, /*keeps_items=*/false);
    return build(text, source, /*keeps_items=*/true);
}

std::optional<std::vector<std::uint32_t>> words_of(const Json& list) {
    if (list.is_binary()) {
        const auto& bytes = list.get_binary();
        std::vector<std::uint32_t> words(bytes.size() / sizeof(std::uint32_t));
        std::memcpy(words.data(), bytes.data(), bytes.size());
        return words;
    }
    const auto is_word = [](const Json& item) {
        return item.is_number_unsigned() && item <= kLargestWord;
    };
    if (!list.is_array() || !std::all_of(list.begin(), list.end(), is_word)) return std::nullopt;
    return list.get<std::vector<std::uint32_t>>();
}

void unpack(Json& value) {
    if (!value.is_binary()) return;
    if (value.get_binary().size() > limits::kListItems * sizeof(std::uint32_t)) {
        throw InputError("a list has more items than the limit of {}", limits::kListItems);
    }
    value = words_of(value).value_or(std::vector<std::uint32_t>());
}

const Json& member_of(const Json& object, std::string_view name) {
    static const Json none;
    const auto member = object.find(name);
    return member == object.end() ? none : *member;
}

std::string summary_of(const Json& value) {
    if (value.is_string()) return in_quotes(value.get_ref<const std::string&>());
    if (value.is_binary()) return "a list of numbers";
    if (value.is_array()) return "a list of " + counted(std::ssize(value), "item");
    return value.is_primitive() ? value.dump() : "an object";
}

std::string json_text(const Json& value) {
    return value.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

}  // namespace rayreel
