#include "schema/scalar_types.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace rayreel::types {

namespace {

const std::string& string_in(const Json& value) {
    return value.get_ref<const std::string&>();
}

class Number : public Type {
public:
    Number(Range range, bool is_whole) : range_(range), is_whole_(is_whole) {}

    bool claims(const Json& value) const override {
        return value.is_number() || (value.is_string() && parse_number<double>(string_in(value)));
    }

    std::string words() const override {
        return (is_whole_ ? "a whole number" : "a number") + range_.words();
    }

    Json schema() const override {
        Json schema{{"type", is_whole_ ? "integer" : "number"}};
        if (range_.low > -Range::kLargest) {
            schema[range_.excludes_low ? "exclusiveMinimum" : "minimum"] = range_.low;
        }
        if (range_.high < Range::kLargest) {
            schema[range_.excludes_high ? "exclusiveMaximum" : "maximum"] = range_.high;
        }
        return schema;
    }

    const Range* range() const override { return &range_; }

private:
    void read_claimed(Json& value, const Place& place, Faults& faults) const override {
        const double number = value.is_number()
                                  ? value.get<double>()
                                  : parse_number<double>(string_in(value)).value_or(std::nan(""));
        const bool has_fraction = number != std::floor(number);
        if (range_.is_too_near_zero(number)) {
            faults.add(place.text(), fmt::format("expected a number{}, found {}",
                                                 range_.words_against(number), number));
        } else if (!range_.contains(number) || (is_whole_ && has_fraction)) {
            reject(value, place, faults);
        } else if (!value.is_number_integer()) {
            const bool fits_integer = !has_fraction && std::abs(number) < 1e15;
            value = fits_integer ? Json(static_cast<std::int64_t>(number)) : Json(number);
        }
    }

    Range range_;
    bool is_whole_;
};

class Boolean : public Type {
public:
    bool claims(const Json& value) const override {
        return value.is_boolean() || spells(value, "true") || spells(value, "false");
    }
    std::string words() const override { return "true or false"; }
    Json schema() const override { return {{"type", "boolean"}}; }

private:
    static bool spells(const Json& value, std::string_view word) {
        return value.is_string() && same_name(string_in(value), word);
    }

    void read_claimed(Json& value, const Place& /*place*/, Faults& /*faults*/) const override {
        if (value.is_string()) value = spells(value, "true");
    }
};

class Null : public Type {
public:
    bool claims(const Json& value) const override { return value.is_null(); }
    std::string words() const override { return "null"; }
    Json schema() const override { return {{"type", "null"}}; }

private:
    void read_claimed(Json& /*value*/, const Place& /*place*/, Faults& /*faults*/) const override {}
};

class Choice : public Type {
public:
    explicit Choice(std::span<const std::string_view> names) : names_(names.begin(), names.end()) {}

    bool claims(const Json& value) const override { return !name_for(value).empty(); }
    std::string words() const override {
        return fmt::format(R"("{}")", fmt::join(names_, R"(" or ")"));
    }
    Json schema() const override { return {{"enum", names_}}; }

private:
    std::string_view name_for(const Json& value) const {
        for (const std::string_view name : names_) {
            if (value.is_string() && same_name(name, trim(string_in(value)))) return name;
        }
        return {};
    }

    void read_claimed(Json& value, const Place& /*place*/, Faults& /*faults*/) const override {
        value = name_for(value);
    }

    std::vector<std::string_view> names_;
};

class Text : public Type {
public:
    Text(std::string words, std::function<void(const std::string&)> check, std::string pattern)
        : words_(std::move(words)), check_(std::move(check)), pattern_(std::move(pattern)) {}

    bool claims(const Json& value) const override { return value.is_string(); }
    std::string words() const override { return words_; }

    Json schema() const override {
        Json schema{{"type", "string"}};
        if (!pattern_.empty()) schema["pattern"] = pattern_;
        return schema;
    }

private:
    void read_claimed(Json& value, const Place& place, Faults& faults) const override {
        try {
            if (check_) check_(string_in(value));
        } catch (const InputError& error) {
            faults.add(place.text(), error.what());
        }
    }

    std::string words_;
    std::function<void(const std::string&)> check_;
    std::string pattern_;
};

}  // namespace

TypePtr number(Range range) {
    return std::make_shared<Number>(range, false);
}
TypePtr integer(Range range) {
    return std::make_shared<Number>(range, true);
}
TypePtr boolean() {
    return std::make_shared<Boolean>();
}
TypePtr null() {
    return std::make_shared<Null>();
}
TypePtr choice(std::span<const std::string_view> names) {
    return std::make_shared<Choice>(names);
}

TypePtr text(std::string words, std::function<void(const std::string&)> check,
             std::string pattern) {
    return std::make_shared<Text>(std::move(words), std::move(check), std::move(pattern));
}

TypePtr colour() {
    return text(R"(a colour like "#ff8800")", parse_colour, "^#([0-9a-fA-F]{3}){1,2}$");
}

std::string colour_text(Rgb colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour[0], colour[1], colour[2]);
}

Rgb parse_colour(const std::string& text) {
    const std::string_view code = trim(text);
    const char* const end = code.data() + code.size();
    std::uint32_t bits = 0;
    if ((code.size() != 4 && code.size() != 7) || code[0] != '#' ||
        std::from_chars(code.data() + 1, end, bits, 16).ptr != end) {
        const bool is_file_name = text.find_first_of("./") != std::string::npos;
        throw InputError(R"(expected a colour like "#f80" or "#ff8800", found {}{})",
                         in_quotes(text),
                         is_file_name ? R"(; a texture is written {"texture": NAME})" : "");
    }
    if (code.size() == 4) return {(bits >> 8) * 17, (bits >> 4 & 15) * 17, (bits & 15) * 17};
    return {bits >> 16, bits >> 8 & 255, bits & 255};
}

}  // namespace rayreel::types
