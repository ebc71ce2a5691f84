// Steers a client's marble with a bot, which sees only what that client predicts.
#pragma once

#include "client/core/client.h"
#include "common/bots/bot.h"

#include <cstdint>
#include <map>
#include <memory>
#include <string>

namespace marble {

/// By level hash and mode, so that many pilots work out each one once.
using SurveyCache = std::map<std::string, std::weak_ptr<const Survey>>;

/// 60 frames a second.
inline constexpr Time usual_frame_time{16'667};

enum class Hands {
    /// Any direction and strength, chosen anew in every frame with no time to react. It is the hardest case.
    Stick,
    /// The eight directions of the arrow keys, or none, each held for 150 ms at least.
    Keys,
};

class Pilot {
public:
    explicit Pilot(std::uint64_t seed, Hands hands = Hands::Stick)
        : hands_(hands), bot_(seed, Skill::Normal, Ticks{hands == Hands::Keys ? 15 : 1}) {}

    /// Call once per frame.
    Input steer(const Client& client, SurveyCache& surveys);

private:
    Hands hands_;
    Bot bot_;
    std::uint64_t game_ = 0;
    std::shared_ptr<const Survey> survey_;
    Tick last_tick_;
    Input input_;
};

} // namespace marble
