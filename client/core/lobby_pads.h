// The pads on the lobby's floor. A player chooses a marble, a side, or to be ready by stopping on one. The
// server knows nothing of them, and gets the same requests as from the menu.
#pragma once

#include "client/core/marble_pose.h"
#include "common/net/datagram.h"

#include <optional>
#include <span>

namespace marble::client {

struct LobbyPad {
    enum class Kind : std::uint8_t { Colour, Pattern, Team, Ready };

    bool contains(Vec point) const;

    Kind kind;
    /// The number of the colour, the pattern or the team.
    std::uint8_t value;
    /// The pad covers the tiles from `first` up to, but not including, `end`.
    TilePos first;
    TilePos end;
};

std::span<const LobbyPad> lobby_pads();

/// Returns null if the point is on no pad.
const LobbyPad* lobby_pad_at(Vec point);

/// Times how long one marble has stood on a pad.
class PadTimer {
public:
    static constexpr std::chrono::milliseconds dwell_time{450};

    /// Returns the pad once the marble has stood on it for long enough, and not again until it has left.
    const LobbyPad* update(const MarblePose& marble, Time now);

    /// Returns the pad that is about to be chosen, or null.
    const LobbyPad* pending() const { return is_spent_ ? nullptr : pad_; }
    /// Returns how near that is, from 0 to 1.
    float progress(Time now) const;

private:
    const LobbyPad* pad_ = nullptr;
    Time since_{};
    bool is_spent_ = false;
};

} // namespace marble::client
