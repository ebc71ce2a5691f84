// Turns what players do outside of steering into requests about the match: pads, readiness, votes, emotes and
// pauses.
#pragma once

#include "client/core/client.h"
#include "client/core/emote_picker.h"
#include "client/core/lobby_pads.h"
#include "client/input/controls.h"

namespace marble::client {

/// Returns true if all the players at the client are ready.
bool is_party_ready(const Client& client);
void set_party_ready(Client& client, bool ready);

/// Asks for what a pad stands for. A side or readiness that the player has already is taken back.
void choose_pad(Client& client, Slot slot, const LobbyPad& pad);

class MatchControls {
public:
    /// Obeys one frame's input. It is not called while a page is up.
    void update(Client& client, const Controls& controls, const LocalInput& input, Time now);
    /// Keeps the game paused for as long as its only people are at this screen and `are_away`.
    void pause_while(Client& client, bool are_away);
    /// Votes for a level of the ballot, and makes the first player ready.
    static void pick_level(Client& client, std::size_t choice);

    std::span<const PadTimer> pad_timers() const { return pad_timers_; }
    std::optional<Emote> pending_emote(std::size_t player) const { return emotes_[player].pending(); }
    /// Notes the stage, once per frame, and returns for how long it has been on.
    Time follow_stage(const Client& client, Time now);

private:
    void update_player(Client& client, std::size_t player, Input input, Time now);
    void move_vote(Client& client, std::size_t player, int way);

    StageNumber stage_number_ = 0;
    Time stage_began_at_{};
    LocalInput last_input_{};
    std::array<PadTimer, max_players_per_client> pad_timers_{};
    std::array<EmotePicker, max_players_per_client> emotes_{};
    /// Each player's vote is kept here too, so that quick moves need not wait for the server.
    std::array<std::optional<std::uint8_t>, max_players_per_client> votes_{};
    /// The stage that `pause_while` has paused, if any.
    std::optional<StageNumber> paused_stage_;
};

} // namespace marble::client
