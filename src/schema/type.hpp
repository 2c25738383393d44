#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.hpp"
#include "base/json.hpp"
#include "base/range.hpp"

namespace rayreel {

/// A path into a scene, such as `sprites[2].x`. It lives on the stack, and becomes text only for
/// a message.
struct Place {
    const Place* parent = nullptr;
    std::string_view key;
    std::ptrdiff_t index = -1;
    /// What takes the place of the field table's default here, or an object of those below.
    const Json* defaults = nullptr;

    Place member(std::string_view name) const {
        return {this, name, -1, defaults != nullptr ? &member_of(*defaults, name) : nullptr};
    }
    Place item(std::ptrdiff_t number) const { return {this, {}, number}; }
    std::string text() const;
};

class Type;
using TypePtr = std::shared_ptr<const Type>;

struct Field {
    std::string_view name;
    TypePtr type;
    std::string_view help;
    /// The default, or null for none.
    Json fallback;
    /// Unless a rival is given.
    bool is_required = false;
    /// Fields that may not be given with this one. Overriding this one drops them.
    std::vector<std::string_view> rivals;
    /// Fields that, where one is given, take the place of the default.
    std::vector<std::string_view> yields_to;
};

/// The shape of a value in a scene. Reading, overrides and the schema all follow from it.
class Type {
public:
    virtual ~Type() = default;

    /// Checks `value` and rewrites it in canonical form: names and choices spelt as declared,
    /// numbers as numbers, shorthands written out, defaults filled in. Doing so twice is harmless.
    void read(Json& value, const Place& place, Faults& faults) const;

    /// Whether `value` is meant as this type, even if it is faulty.
    virtual bool claims(const Json& value) const = 0;
    /// To follow "expected".
    virtual std::string words() const = 0;
    virtual Json schema() const = 0;

    /// Writes out a shorthand, so that an override can reach inside.
    virtual void expand(Json& /*value*/) const {}
    /// The named members, for an object.
    virtual const std::vector<Field>* fields() const { return nullptr; }
    /// The type of every member, for a list or a dictionary.
    virtual const Type* item(bool /*of_list*/) const { return nullptr; }
    virtual const Range* range() const { return nullptr; }

protected:
    virtual void read_claimed(Json& value, const Place& place, Faults& faults) const = 0;
    void reject(const Json& value, const Place& place, Faults& faults) const;
};

/// The field that `name` means, in any letter case and with or without `_` and `-`.
const Field* find_field(const std::vector<Field>& fields, std::string_view name);
std::vector<std::string_view> names_of(const std::vector<Field>& fields);

}  // namespace rayreel
