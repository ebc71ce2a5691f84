#include "client/screens/match_controls.h"

#include <algorithm>

namespace marble::client {
namespace {

using namespace std::chrono_literals;

/// Players are still steering and dashing when a stage comes up, and do not mean that for the stage.
constexpr Time input_lockout = 1s;
constexpr Time podium_input_lockout = 3s;

/// Returns -1 or 1 if the stick is well to the left or the right, and else 0.
int sideways(Input input) {
    return std::abs(input.x) > Input::full / 2 ? std::clamp<int>(input.x, -1, 1) : 0;
}

} // namespace

bool is_party_ready(const Client& client) {
    return std::ranges::all_of(client.own_slots(), [&](Slot slot) { return client.seat(slot).ready; });
}

void set_party_ready(Client& client, bool ready) {
    for (const Slot slot : client.own_slots()) {
        client.set_ready(slot, ready);
    }
}

void choose_pad(Client& client, Slot slot, const LobbyPad& pad) {
    const SeatInfo& seat = client.seat(slot);
    switch (pad.kind) {
    case LobbyPad::Kind::Colour:
        client.ask(ChooseSkin{slot, {pad.value, seat.skin.pattern}});
        break;
    case LobbyPad::Kind::Pattern:
        client.ask(ChooseSkin{slot, {seat.skin.colour, pad.value}});
        break;
    case LobbyPad::Kind::Team: {
        const auto team = static_cast<Team>(pad.value);
        client.ask(ChooseTeam{slot, seat.team == team ? std::nullopt : std::optional{team}});
        break;
    }
    case LobbyPad::Kind::Ready:
        client.set_ready(slot, !seat.ready);
        break;
    }
}

Time MatchControls::follow_stage(const Client& client, Time now) {
    if (stage_number_ != client.room().match().stage_number) {
        stage_number_ = client.room().match().stage_number;
        stage_began_at_ = now;
        votes_ = {};
    }
    return now - stage_began_at_;
}

void MatchControls::update(Client& client, const Controls& controls, const LocalInput& input, Time now) {
    const MatchState& match = client.room().match();
    const std::size_t players = client.own_slots().size();
    for (std::size_t player = 0; player < players; ++player) {
        if (const auto emote = emotes_[player].update(controls.wants_emote(player, players), now)) {
            client.ask(ShowEmote{client.own_slots()[player], *emote});
        }
        // Outside the lobby a touch is meant for what is under it, and not as a stick or a dash.
        const bool is_touch = player == 0 && controls.touch().is_in_use();
        update_player(client, player, is_touch ? Input{} : input[player], now);
    }
    last_input_ = input;
    if (controls.new_key() == key("Enter") && match.stage != Stage::Round) {
        set_party_ready(client, !is_party_ready(client));
    }
    if (controls.was_pressed(Command::Pause) && (client.is_owner() || match.owner != no_player)) {
        client.control_match(match.paused ? ControlMatch::Action::Resume : ControlMatch::Action::Pause);
    }
}

void MatchControls::pause_while(Client& client, bool are_away) {
    const MatchState& match = client.room().match();
    const bool is_alone = client.is_owner() && !client.room().has_others_than(client.own_player_id());
    if (!are_away || !is_alone || match.stage == Stage::Lobby) {
        if (paused_stage_ == match.stage_number) {
            client.control_match(ControlMatch::Action::Resume);
        }
        paused_stage_.reset();
    } else if (paused_stage_ != match.stage_number && !match.paused) {
        paused_stage_ = match.stage_number;
        client.control_match(ControlMatch::Action::Pause);
    }
}

void MatchControls::pick_level(Client& client, std::size_t choice) {
    const Slot slot = client.own_slots().front();
    client.ask(VoteForLevel{client.room().match().stage_number, slot, static_cast<std::uint8_t>(choice)});
    client.set_ready(slot, true);
}

void MatchControls::update_player(Client& client, std::size_t player, Input input, Time now) {
    const Stage stage = client.room().match().stage;
    const Slot slot = client.own_slots()[player];
    const ClientWorld* world = client.world();
    if (stage == Stage::Lobby && world != nullptr && world->setup().is_lobby()) {
        if (const LobbyPad* pad = pad_timers_[player].update(pose_of(world->predicted(), slot), now)) {
            choose_pad(client, slot, *pad);
        }
    }
    if (stage < Stage::Results ||
        follow_stage(client, now) < (stage == Stage::Podium ? podium_input_lockout : input_lockout)) {
        return;
    }
    if (input.button && !last_input_[player].button) {
        client.set_ready(slot, true);
    }
    if (const int way = sideways(input); way != 0 && way != sideways(last_input_[player])) {
        move_vote(client, player, way);
    }
}

/// Moves a player's vote along the ballot. The first move goes to that end of it.
void MatchControls::move_vote(Client& client, std::size_t player, int way) {
    const MatchState& match = client.room().match();
    if (match.ballot.empty()) {
        return;
    }
    const int last = static_cast<int>(match.ballot.size()) - 1;
    std::optional<std::uint8_t>& vote = votes_[player];
    vote = static_cast<std::uint8_t>(std::clamp(vote ? *vote + way : way * last, 0, last));
    client.ask(VoteForLevel{match.stage_number, client.own_slots()[player], *vote});
}

} // namespace marble::client
