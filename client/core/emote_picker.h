// Picks one of the emotes with a single button: each quick press moves on to the next, and a rest sends it.
#pragma once

#include "common/net/datagram.h"
#include "common/net/match_messages.h"

#include <array>
#include <string_view>
#include <utility>

namespace marble::client {

/// The words are indexed by `Emote`.
inline constexpr std::array<std::string_view, 5> emote_words{"Hi!", "Nice!", "Oops!", "Ha ha!", "Grr!"};
static_assert(emote_words.size() == static_cast<std::size_t>(Emote::Grumble) + 1);

class EmotePicker {
public:
    static constexpr std::chrono::milliseconds rest{500};

    /// Returns the emote that is to be sent now, if there is one.
    std::optional<Emote> update(bool was_pressed, Time now) {
        if (was_pressed) {
            pending_ = static_cast<Emote>(
                pending_ ? (static_cast<std::size_t>(*pending_) + 1) % emote_words.size() : 0);
            pressed_at_ = now;
        }
        return now - pressed_at_ >= rest ? std::exchange(pending_, std::nullopt) : std::nullopt;
    }

    std::optional<Emote> pending() const { return pending_; }

private:
    std::optional<Emote> pending_;
    Time pressed_at_{};
};

} // namespace marble::client
