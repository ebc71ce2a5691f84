#include "common/sim/fields.h"

#include "common/sim/schedule.h"

namespace marble::inline sim {

Vec field_push(const ObjectPart& field, Vec point) {
    const Object& object = *field.object;
    const Fixed strength = Tuning{}.thrust * object.strength / 100;
    if (object.kind == ObjectKind::Fan || object.kind == ObjectKind::Slope) {
        const Fixed along = field.axis.along(point);
        const bool is_inside = along >= Fixed{} && along <= field.axis.length() &&
                               abs(field.axis.across(point)) * 2 <= px(object.width);
        return is_inside ? field.axis.forwards(strength) : Vec{};
    }
    const Vec inwards = field.axis.from() - point;
    if (squared(inwards) > squared(px(object.radius))) {
        return {};
    }
    // A bowl gets steeper all the way to its rim. A magnet pulls evenly, and eases off only at its core,
    // where a marble would otherwise shiver.
    constexpr Fixed magnet_core = 16_px;
    const Fixed full_at =
        object.kind == ObjectKind::Bowl ? px(object.radius) : std::max(length(inwards), magnet_core);
    return scaled(inwards, strength.units, full_at.units);
}

Vec field_push(const ObjectSet& objects, Vec point, bool in_air, Substeps time) {
    Vec sum;
    objects.visit_near(ObjectLayer::Fields, point, [&](const ObjectPart& field) {
        const bool is_ground = field.kind() == ObjectKind::Slope || field.kind() == ObjectKind::Bowl;
        if (is_ground ? !in_air : is_active(*field.object, time)) {
            sum += field_push(field, point);
        }
    });
    return sum;
}

} // namespace marble::inline sim
