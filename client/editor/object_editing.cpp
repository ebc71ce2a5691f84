#include "client/editor/object_editing.h"

#include "common/level/object_types.h"

#include <algorithm>

namespace marble::client {
namespace {

/// Returns the first channel that waits for this side, or else the first unused one.
int channel_for(bool is_switch, const std::vector<Object>& objects) {
    const auto has = [&](int channel, bool switches) {
        return std::ranges::any_of(objects, [&](const Object& object) {
            return object.channel == channel && (object.kind == ObjectKind::Switch) == switches;
        });
    };
    for (const bool wants_partner : {true, false}) {
        for (int channel = 1; channel <= max_channels; ++channel) {
            if (!has(channel, is_switch) && has(channel, !is_switch) == wants_partner) {
                return channel;
            }
        }
    }
    return 1;
}

} // namespace

LevelItem new_object(ObjectKind kind, std::vector<Point> points, const LevelDocument& document) {
    LevelItem item = LevelItem::of(make_object(kind, std::move(points)));
    if (item.params.channel != 0) {
        item.params.channel = channel_for(kind == ObjectKind::Switch, document.objects());
    }
    slow_to_limit(item);
    return item;
}

void slow_to_limit(LevelItem& item) {
    const std::span<const ObjectParam> params = type_of(item.params.kind).params;
    const auto duration = std::ranges::find(params, &Object::duration, &ObjectParam::member);
    if (item.kind != LevelItem::Kind::Object || duration == params.end()) {
        return;
    }
    for (Object slower = item.object(); slower.duration <= duration->high;
         slower.duration += duration->step) {
        if (!find_fault(slower)) {
            item.params.duration = slower.duration;
            return;
        }
    }
}

} // namespace marble::client
