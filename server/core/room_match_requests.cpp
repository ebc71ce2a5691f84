// The part of `Room` that answers what players choose for a match, and what its owner orders.
#include "server/core/match_settings.h"
#include "server/core/room.h"

#include <fmt/core.h>

namespace marble::server {

std::string Room::only_for_the_owner() const {
    const auto owner = std::ranges::find(sessions, owner_, &Session::player_id);
    return owner == sessions.end() ? "Only an admin can do that here."
                                   : fmt::format("Only {} can do that, who is in charge.",
                                                 arena.name((*owner)->seats().slots.front()));
}

Room::Reply Room::handle(const ChooseSkin& choice, const Caller& caller) {
    if (!arena.is_in_lobby() || !caller.has_slot(choice.slot) || arena.set_skin(choice.slot, choice.skin)) {
        return std::nullopt;
    }
    return "Someone else has that marble. Pick another colour or pattern.";
}

Room::Reply Room::handle(const ChooseTeam& choice, const Caller& caller) {
    const bool is_owner = caller.sender.player_id == owner_;
    if (!is_owner && !caller.has_slot(choice.slot)) {
        return only_for_the_owner();
    }
    if (!is_owner && !arena.is_in_lobby()) {
        return "Sides are picked in the lobby.";
    }
    if (choice.slot >= arena.setup().capacity || !arena.record_id(choice.slot)) {
        return std::nullopt;
    }
    arena.set_team(choice.slot, choice.team);
    if (arena.round().phase < Phase::Playing) {
        arena.move_to_team(choice.slot);
    } else if (!arena.is_in_lobby()) {
        // A move in the middle of a round would let the owner join the side that is winning.
        return "That holds from the next round.";
    }
    return std::nullopt;
}

Room::Reply Room::handle(const SetReady& request, const Caller& caller) {
    if (caller.has_slot(request.slot)) {
        flow.set_ready(request);
    }
    return std::nullopt;
}

Room::Reply Room::handle(const VoteForLevel& request, const Caller& caller) {
    if (caller.has_slot(request.slot)) {
        flow.vote(request);
    }
    return std::nullopt;
}

Room::Reply Room::handle(const ChangeSettings& request, const Caller& caller) {
    if (caller.sender.player_id != owner_) {
        return only_for_the_owner();
    }
    if (!arena.is_in_lobby()) {
        return "The game is set up in the lobby.";
    }
    has_owners_settings_ = true;
    arena.configure(with_settings(base_config_, request.settings));
    return std::nullopt;
}

Room::Reply Room::handle(const ControlMatch& request, const Caller& caller) {
    using Action = ControlMatch::Action;
    if (caller.sender.player_id != owner_) {
        return only_for_the_owner();
    }
    if (request.stage != flow.stage_number()) {
        return std::nullopt;
    }
    std::string_view deed;
    if (request.action == Action::Pause && flow.pause()) {
        deed = "paused the game";
    } else if (request.action == Action::RestartRound && flow.restart_round()) {
        deed = "restarted the round";
    } else if (request.action == Action::ReturnToLobby && !arena.is_in_lobby()) {
        flow.return_to_lobby();
        deed = "went back to the lobby";
    } else if (request.action == Action::Resume) {
        flow.resume();
    } else if (request.action == Action::Proceed) {
        flow.proceed();
    }
    if (!deed.empty() && arena.identities().size() > 1) {
        chat.announce(fmt::format("{} {}.", caller.sender.name, deed));
    }
    return std::nullopt;
}

Room::Reply Room::handle(const RemovePlayer& request, const Caller& caller) {
    if (caller.sender.player_id != owner_) {
        return only_for_the_owner();
    }
    if (request.target == owner_ || std::ranges::count(sessions, request.target, &Session::player_id) == 0) {
        return "There is no such other player here.";
    }
    if (is_immune_to_votes(request.target)) {
        return "A moderator or an admin cannot be removed.";
    }
    const auto target = std::ranges::find(sessions, request.target, &Session::player_id);
    chat.announce(
        fmt::format("{} removed {}.", caller.sender.name, arena.name((*target)->seats().slots.front())));
    removed_.insert(request.target);
    return std::nullopt;
}

} // namespace marble::server
