// The one table of the kinds of object, from which their parsing, writing, hash and editor form all follow.
#pragma once

#include "common/sim/object.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace marble::inline level {

struct ObjectParam {
    enum class Type : std::uint8_t {
        Number,
        /// The file has seconds, and the object ticks.
        Seconds,
        Flag,
        /// The file has one of the `ground_names`.
        Ground,
    };

    std::string_view key;
    int Object::* member;
    Type type;
    int low;
    int high;
    int usual;
    /// The editor's form has this label, and changes the value by `step` at a time.
    std::string_view label;
    int step = 1;
};

struct ObjectType {
    ObjectKind kind;
    std::string_view name;
    /// What it does, in a few words for the editor.
    std::string_view summary;
    /// A kind with one point has the key `at`, and the others have `points`.
    std::size_t least_points;
    std::size_t most_points;
    /// What the points are, as in "a spinner needs its hub".
    std::string_view points_meaning;
    std::span<const ObjectParam> params;

    std::string_view points_key() const { return most_points == 1 ? "at" : "points"; }
};

std::span<const ObjectType> object_types();
const ObjectType& type_of(ObjectKind kind);
/// Returns the names of the grounds of floor shapes, in the order of `paint_tiles`.
std::span<const std::string_view> ground_names();

/// Makes an object with the usual parameters of its kind.
Object make_object(ObjectKind kind, std::vector<Point> points);

/// Returns what is wrong with an object whose parameters are each in range and whose points are on the map.
std::optional<std::string> find_fault(const Object& object);
/// Returns the limit that the objects exceed together on a map of that size, if there is one.
std::optional<std::string> exceeded_object_limit(std::span<const Object> objects, int columns, int rows);

} // namespace marble::inline level
