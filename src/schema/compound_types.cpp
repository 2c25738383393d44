#include "schema/compound_types.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace rayreel::types {

namespace {

class Object : public Type {
public:
    Object(std::vector<Field> fields, std::vector<std::string_view> shorthands)
        : fields_(std::move(fields)), shorthands_(std::move(shorthands)) {}

    bool claims(const Json& value) const override {
        return value.is_object() || shorthand_for(value) != nullptr;
    }

    std::string words() const override {
        std::string words;
        for (const auto name : shorthands_)
            words += find_field(fields_, name)->type->words() + ", or ";
        return fmt::format("{}an object ({})", words, fmt::join(names_of(fields_), ", "));
    }

    Json schema() const override {
        Json schema{{"type", "object"}, {"additionalProperties", false}};
        for (const Field& field : fields_) {
            Json& property = schema["properties"][std::string(field.name)] = field.type->schema();
            property["description"] = field.help;
            if (!field.fallback.is_null()) property["default"] = field.fallback;
            if (field.is_required && field.rivals.empty()) schema["required"].push_back(field.name);
        }
        if (shorthands_.empty()) return schema;
        Json forms = Json::array({schema});
        for (const auto name : shorthands_)
            forms.push_back(find_field(fields_, name)->type->schema());
        return {{"anyOf", forms}};
    }

    void expand(Json& value) const override {
        if (const Field* field = value.is_object() ? nullptr : shorthand_for(value)) {
            Json whole;
            whole[std::string(field->name)] = std::move(value);
            value = std::move(whole);
        }
    }

    const std::vector<Field>* fields() const override { return &fields_; }

private:
    const Field* shorthand_for(const Json& value) const {
        for (const auto name : shorthands_) {
            const Field* field = find_field(fields_, name);
            if (field->type->claims(value)) return field;
        }
        return nullptr;
    }

    static const Json& fallback_for(const Field& field, const Place& place) {
        const Json* own = place.defaults;
        return own == nullptr || own->is_null() || own->is_object() ? field.fallback : *own;
    }

    void spell_as_declared(Json::object_t& members, const Place& place, Faults& faults) const {
        for (auto member = members.begin(); member != members.end();) {
            const Field* field = find_field(fields_, member->first);
            if (field != nullptr && field->name == member->first && !member->second.is_null()) {
                ++member;
                continue;
            }
            auto node = members.extract(member++);
            const std::string where = place.member(node.key()).text();
            if (field == nullptr) {
                faults.add(where, "unknown field; " + advice_on(node.key(), place));
            } else if (!node.mapped().is_null()) {
                node.key() = field->name;
                if (members.insert(std::move(node)).inserted) continue;
                faults.add(where, fmt::format("repeats {}; keep one of them", field->name));
            }
        }
    }

    std::string advice_on(std::string_view unknown, const Place& place) const {
        for (const Field& field : fields_) {
            const auto* inner = field.type->fields();
            if (const Field* misplaced = inner != nullptr ? find_field(*inner, unknown) : nullptr) {
                return fmt::format("did you mean \"{}.{}\"?", place.member(field.name).text(),
                                   misplaced->name);
            }
        }
        return suggestion(unknown, names_of(fields_));
    }

    void read_claimed(Json& value, const Place& place, Faults& faults) const override {
        expand(value);
        auto& members = value.get_ref<Json::object_t&>();
        spell_as_declared(members, place, faults);
        for (const Field& field : fields_) {
            const Place inner = place.member(field.name);
            const auto is_given = [&](std::string_view name) { return members.contains(name); };
            const auto rival = std::ranges::find_if(field.rivals, is_given);
            const bool has_rival = rival != field.rivals.end();
            auto member = members.find(field.name);
            if (member != members.end() && has_rival && field.name < *rival) {
                faults.add(inner.text(),
                           fmt::format("cannot stand with {}; keep one of them", *rival));
            }
            const Json& fallback = fallback_for(field, inner);
            if (member == members.end() && !fallback.is_null() && !has_rival &&
                std::ranges::none_of(field.yields_to, is_given)) {
                member = members.emplace(field.name, fallback).first;
            }
            if (member != members.end()) {
                field.type->read(member->second, inner, faults);
            } else if (field.is_required && !has_rival) {
                faults.add(inner.text(), "missing; expected " + field.type->words());
            }
        }
    }

    std::vector<Field> fields_;
    std::vector<std::string_view> shorthands_;
};

class Dictionary : public Type {
public:
    explicit Dictionary(TypePtr value) : value_(std::move(value)) {}

    bool claims(const Json& value) const override { return value.is_object(); }
    std::string words() const override { return "an object"; }
    Json schema() const override {
        return {{"type", "object"}, {"additionalProperties", value_->schema()}};
    }
    const Type* item(bool of_list) const override { return of_list ? nullptr : value_.get(); }

private:
    void read_claimed(Json& value, const Place& place, Faults& faults) const override {
        for (auto& [key, member] : value.get_ref<Json::object_t&>()) {
            value_->read(member, place.member(key), faults);
        }
    }

    TypePtr value_;
};

class List : public Type {
public:
    List(TypePtr item, std::string_view items, std::size_t fewest)
        : item_(std::move(item)), items_(items), fewest_(fewest) {}

    bool claims(const Json& value) const override { return value.is_array(); }
    std::string words() const override {
        return fmt::format("a list of {}{}", fewest_ > 0 ? fmt::format("{} or more ", fewest_) : "",
                           items_);
    }
    Json schema() const override {
        return {{"type", "array"}, {"items", item_->schema()}, {"minItems", fewest_}};
    }
    const Type* item(bool of_list) const override { return of_list ? item_.get() : nullptr; }

private:
    void read_claimed(Json& value, const Place& place, Faults& faults) const override {
        constexpr std::size_t kEnoughFaults = 100;
        if (value.size() < fewest_) reject(value, place, faults);
        const std::size_t stop_at = faults.count() + kEnoughFaults;
        for (std::ptrdiff_t i = 0; i < std::ssize(value) && faults.count() < stop_at; ++i) {
            item_->read(value[i], place.item(i), faults);
        }
    }

    TypePtr item_;
    std::string_view items_;
    std::size_t fewest_;
};

class Pair : public Type {
public:
    Pair(TypePtr first, TypePtr second, std::string_view words)
        : items_{std::move(first), std::move(second)}, words_(words) {}

    bool claims(const Json& value) const override { return value.is_array(); }
    std::string words() const override { return std::string(words_); }
    Json schema() const override {
        return {{"type", "array"},
                {"items", {items_[0]->schema(), items_[1]->schema()}},
                {"minItems", 2},
                {"maxItems", 2}};
    }
    const Type* item(bool of_list) const override { return of_list ? items_[1].get() : nullptr; }

private:
    void read_claimed(Json& value, const Place& place, Faults& faults) const override {
        if (value.size() != items_.size()) return reject(value, place, faults);
        for (const int i : {0, 1}) items_[i]->read(value[i], place.item(i), faults);
    }

    std::array<TypePtr, 2> items_;
    std::string_view words_;
};

class Either : public Type {
public:
    explicit Either(std::vector<TypePtr> alternatives) : alternatives_(std::move(alternatives)) {}

    bool claims(const Json& value) const override { return claimant(value) != nullptr; }

    std::string words() const override {
        std::vector<std::string> words;
        words.reserve(alternatives_.size());
        for (const TypePtr& type : alternatives_) words.push_back(type->words());
        return fmt::format("{}", fmt::join(words, ", or "));
    }

    Json schema() const override {
        Json forms;
        for (const TypePtr& type : alternatives_) forms.push_back(type->schema());
        return {{"anyOf", forms}};
    }

    const std::vector<Field>* fields() const override {
        return first([](const Type& type) { return type.fields(); });
    }
    const Type* item(bool of_list) const override {
        return first([&](const Type& type) { return type.item(of_list); });
    }
    const Range* range() const override {
        return first([](const Type& type) { return type.range(); });
    }

private:
    /// The first answer among the alternatives' that is not null.
    template <class Question>
    std::invoke_result_t<Question, const Type&> first(const Question& ask) const {
        for (const TypePtr& type : alternatives_) {
            if (const auto* answer = ask(*type)) return answer;
        }
        return nullptr;
    }

    const Type* claimant(const Json& value) const {
        return first([&](const Type& type) { return type.claims(value) ? &type : nullptr; });
    }

    void read_claimed(Json& value, const Place& place, Faults& faults) const override {
        claimant(value)->read(value, place, faults);
    }

    std::vector<TypePtr> alternatives_;
};

}  // namespace

TypePtr object(std::vector<Field> fields, std::vector<std::string_view> shorthands) {
    return std::make_shared<Object>(std::move(fields), std::move(shorthands));
}

TypePtr dictionary(TypePtr value) {
    return std::make_shared<Dictionary>(std::move(value));
}

TypePtr list(TypePtr item, std::string_view items, std::size_t fewest) {
    return std::make_shared<List>(std::move(item), items, fewest);
}

TypePtr pair(TypePtr first, TypePtr second, std::string_view words) {
    return std::make_shared<Pair>(std::move(first), std::move(second), words);
}

TypePtr either(std::vector<TypePtr> alternatives) {
    return std::make_shared<Either>(std::move(alternatives));
}

}  // namespace rayreel::types
