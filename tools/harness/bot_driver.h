// Steers a client's marble with a bot, which sees only what that client predicts.
#pragma once

#include "client/core/client.h"
#include "common/bots/bot.h"
#include "tools/harness/reaction_model.h"

#include <cstdint>
#include <map>
#include <memory>
#include <string>

namespace marble::tools {

/// Navigation data is kept by level hash and mode, so that many drivers bake each only once.
using NavDataCache = std::map<std::string, std::weak_ptr<const NavData>>;

/// This frame time gives 60 frames a second.
inline constexpr Time usual_frame_time{16'667};

enum class InputStyle {
    /// A stick gives any direction and strength, chosen anew in every frame with no time to react. It is the
    /// hardest case.
    Stick,
    /// Keys give the eight directions of the arrow keys, or none, each held for 150 ms at least.
    Keys,
    /// A human uses keys, and reacts to what they saw 200 ms ago.
    Human,
};

class BotDriver {
public:
    explicit BotDriver(std::uint64_t seed, InputStyle input_style = InputStyle::Stick)
        : input_style_(input_style),
          bot_(seed, Skill::Normal, input_style == InputStyle::Stick ? Ticks{1} : key_time) {}

    /// Returns the bot's input. Call it once per frame. In a lobby and on a podium it readies up instead.
    Input steer(client::Client& client, NavDataCache& nav_cache);

private:
    static constexpr Ticks key_time{15};

    void ready_up(client::Client& client);
    void steer_as_bot(const client::Client& client, const client::ClientWorld& world);
    void steer_as_human(const client::Client& client, const client::ClientWorld& world);
    Input through_device(Input wish) const;

    InputStyle input_style_;
    Bot bot_;
    std::uint64_t world_number_ = 0;
    std::shared_ptr<const NavData> nav_data_;
    /// The session and the stage in which it last readied up.
    std::pair<int, StageNumber> readied_in_{};
    ReactionModel reactions_;
    Tick last_tick_;
    Input wish_;
};

} // namespace marble::tools
