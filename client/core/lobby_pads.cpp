#include "client/core/lobby_pads.h"

#include "common/net/skin.h"

#include <algorithm>

namespace marble::client {
namespace {

/// A marble that is steered across rough ground is faster than this, so passing over a pad chooses nothing.
constexpr Fixed standing_speed = 1.2_px;

/// Returns the pads, which lie on the rough ground of `lobby_level`.
std::vector<LobbyPad> make_pads() {
    std::vector<LobbyPad> pads{{LobbyPad::Kind::Team, 0, {1, 5}, {4, 8}},
                               {LobbyPad::Kind::Team, 1, {14, 5}, {17, 8}},
                               {LobbyPad::Kind::Ready, 0, {7, 5}, {11, 8}}};
    static_assert(Skin::colours == 8 && Skin::free_patterns == 8);
    for (std::uint8_t value = 0; value < Skin::colours; ++value) {
        const int left = 1 + 2 * value;
        pads.push_back({LobbyPad::Kind::Colour, value, {left, 1}, {left + 2, 3}});
        pads.push_back({LobbyPad::Kind::Pattern, value, {left, 10}, {left + 2, 12}});
    }
    return pads;
}

} // namespace

bool LobbyPad::contains(Vec point) const {
    const TilePos tile = tile_under(point);
    return tile.x >= first.x && tile.x < end.x && tile.y >= first.y && tile.y < end.y;
}

std::span<const LobbyPad> lobby_pads() {
    static const std::vector<LobbyPad> pads = make_pads();
    return pads;
}

const LobbyPad* lobby_pad_at(Vec point) {
    const auto found =
        std::ranges::find_if(lobby_pads(), [&](const LobbyPad& pad) { return pad.contains(point); });
    return found == lobby_pads().end() ? nullptr : &*found;
}

const LobbyPad* PadTimer::update(const MarblePose& marble, Time now) {
    const LobbyPad* under = marble.state == MarbleState::Rolling ? lobby_pad_at(marble.position) : nullptr;
    if (under != pad_) {
        *this = {};
        pad_ = under;
        since_ = now;
    } else if (squared(marble.velocity) > squared(standing_speed)) {
        since_ = now;
    }
    if (pending() == nullptr || now - since_ < dwell_time) {
        return nullptr;
    }
    is_spent_ = true;
    return pad_;
}

float PadTimer::progress(Time now) const {
    return std::min(std::chrono::duration<float>{now - since_} / dwell_time, 1.F);
}

} // namespace marble::client
