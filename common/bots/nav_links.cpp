#include "common/bots/nav_links.h"

#include "common/sim/pads.h"

namespace marble::inline bots {
namespace {

/// What a bot rolls in a tick, for turning times into costs.
constexpr std::uint32_t px_per_tick = 3;

void add_ramp(const std::shared_ptr<const ObjectPart>& part, std::vector<NavLink>& links) {
    const ObjectPart& ramp = *part;
    const Vec forwards = ramp.axis.forwards(12_px);
    const int lanes = std::clamp((ramp.object->width - 24) / 32, 0, 8);
    for (int lane = -lanes; lane <= lanes; ++lane) {
        const Vec aside = with_length({-forwards.y, forwards.x}, 16_px * lane);
        links.push_back({part, ramp.axis.from() + aside - forwards, ramp.axis.to() + aside / 2,
                         static_cast<std::uint32_t>(whole_px(ramp.axis.length()) + 16 + 4 * std::abs(lane)),
                         launch_speed(ramp)});
    }
}

} // namespace

std::vector<NavLink> find_links(const Map& map) {
    const auto shared = [&](const ObjectPart& part) {
        return std::shared_ptr<const ObjectPart>{map.shared_objects(), &part};
    };
    std::vector<NavLink> links;
    for (const ObjectPart& pad : map.objects().parts(ObjectLayer::Pads)) {
        if (pad.kind() == ObjectKind::Ramp) {
            add_ramp(shared(pad), links);
        } else if (pad.kind() == ObjectKind::Teleporter) {
            links.push_back({shared(pad), pad.axis.from(), pad.axis.to(), 16, 2.5_px});
        }
    }
    for (const ObjectPart& deck : map.objects().parts(ObjectLayer::Decks)) {
        if (deck.kind() == ObjectKind::Platform) {
            const auto cost =
                px_per_tick * static_cast<std::uint32_t>(deck.object->duration + deck.object->pause);
            links.push_back({shared(deck), deck.axis.from(), deck.axis.to(), cost, {}});
            links.push_back({shared(deck), deck.axis.to(), deck.axis.from(), cost, {}});
        }
    }
    return links;
}

} // namespace marble::inline bots
