#include "schema/override.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"

namespace rayreel {

namespace {

const std::vector<Field>& fields_under(const Type& type, std::string_view section) {
    return *find_field(*type.fields(), section)->type->fields();
}

/// Puts the section before a short key.
std::string long_form(const KeyRoot& root, std::string_view key) {
    const std::string_view first = key.substr(0, key.find_first_of(".["));
    if (find_field(*root.type.fields(), first) != nullptr) return std::string(key);
    std::vector<std::string_view> known = names_of(*root.type.fields());
    for (const std::string_view section : root.short_sections) {
        const auto& fields = fields_under(root.type, section);
        if (find_field(fields, first) != nullptr) return fmt::format("{}.{}", section, key);
        for (const Field& field : fields) known.push_back(field.name);
    }
    for (const std::string_view section : root.hinted_sections) {
        if (const Field* field = find_field(fields_under(root.type, section), first)) {
            throw InputError(R"({}: unknown field; did you mean "{}.{}"?)", in_quotes(key), section,
                             field->name);
        }
    }
    throw InputError("{}: unknown field; {}", in_quotes(key), suggestion(first, known));
}

/// One step into a value of some type.
struct Step {
    const Type* type = nullptr;
    const Field* field = nullptr;
    std::optional<std::size_t> index;
};

Step step_into(const Type& type, std::string_view name) {
    const auto index = parse_number<std::size_t>(name);
    if (const Type* item = type.item(/*of_list=*/true); item != nullptr && index)
        return {item, nullptr, index};
    if (const Type* entry = type.item(/*of_list=*/false)) return {entry};
    const Field* field = type.fields() != nullptr ? find_field(*type.fields(), name) : nullptr;
    return field != nullptr ? Step{field->type.get(), field} : Step{};
}

/// The member for `field`, however the user spelt it.
Json& member_for(const Field& field, Json& object) {
    auto& members = object.get_ref<Json::object_t&>();
    for (const std::string_view rival : field.rivals) {
        std::erase_if(members, [&](const auto& member) { return same_name(member.first, rival); });
    }
    for (auto& [name, value] : members) {
        if (same_name(name, field.name)) return value;
    }
    return members[std::string(field.name)];
}

Json value_of(const std::string& text, const std::string& key) {
    const std::string_view start = trim(text);
    const bool must_be_json = start.starts_with('{') || start.starts_with('[');
    if (must_be_json || Json::accept(text)) return parse_json(text, key);
    return text;
}

}  // namespace

Override::Override(const KeyRoot& root, std::string_view key, std::string_view value)
    : root_(&root.type), value_(value) {
    const std::string dotted = long_form(root, trim(key));
    const Type* type = root_;
    for (std::string_view rest = dotted; !rest.empty();) {
        // A legend's key may itself be "." or "[", so its first character is taken as it is.
        const std::size_t end = std::min(rest.find_first_of(".[]", 1), rest.size());
        const std::string_view name = rest.substr(0, end);
        rest.remove_prefix(end);
        if (rest.starts_with(']')) rest.remove_prefix(1);
        if (!rest.empty()) rest.remove_prefix(1);

        const Step step = step_into(*type, name);
        if (step.type == nullptr) {
            throw InputError("{}: unknown field; {}", in_quotes(key),
                             type->fields() != nullptr
                                 ? suggestion(name, names_of(*type->fields()))
                                 : fmt::format("{} is {}", path_.back(), type->words()));
        }
        path_.emplace_back(step.field != nullptr ? step.field->name : name);
        type = step.type;
    }
}

Override Override::parse(const KeyRoot& root, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw InputError("expected KEY=VALUE, as in maxDist=5, found {}", in_quotes(assignment));
    }
    return {root, assignment.substr(0, equals), assignment.substr(equals + 1)};
}

void Override::apply(Json& document) const {
    const std::string key = fmt::format("{}", fmt::join(path_, "."));
    const Type* type = root_;
    Json* value = &document;
    for (const std::string& name : path_) {
        const Step step = step_into(*type, name);
        type->expand(*value);
        if (step.index) {
            if (!value->is_array() || *step.index >= value->size()) {
                throw InputError("{}: the scene has no item {} there", key, name);
            }
            value = &(*value)[*step.index];
        } else {
            if (!value->is_object()) *value = Json::object();
            value = step.field != nullptr ? &member_for(*step.field, *value) : &(*value)[name];
        }
        type = step.type;
    }
    *value = value_of(value_, key);
}

}  // namespace rayreel
