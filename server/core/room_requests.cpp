// The part of `Room` that limits what players ask for, and answers chat, commands, votes and watching.
#include "common/text/names.h"
#include "server/core/room.h"

#include <algorithm>

namespace marble::server {
namespace {

template <typename... Kinds>
bool is_one_of(const Request& request) {
    return (std::holds_alternative<Kinds>(request) || ...);
}

FloodControl::Bucket bucket_for(const Request& request) {
    if (is_one_of<ShowEmote>(request)) {
        return FloodControl::Bucket::Emotes;
    }
    // Each round that is begun costs the server a replay file and a query.
    if (const auto* control = std::get_if<ControlMatch>(&request);
        control != nullptr && control->action >= ControlMatch::Action::RestartRound) {
        return FloodControl::Bucket::Chat;
    }
    return is_one_of<Say, ProposeLevel, ProposeKick, Spectate, WantReplay, WantArenaList, RemovePlayer>(
               request)
               ? FloodControl::Bucket::Chat
               : FloodControl::Bucket::Choices;
}

/// Returns what to tell a sender who is muted, or nothing if they are not.
std::optional<std::string> explain_mute(const Session& session, const RequestContext& context) {
    const BanEntry* mute = context.bans.find(BanEntry::Kind::Mute, session.client());
    if (mute == nullptr) {
        return std::nullopt;
    }
    return (mute->by_role == Role::Admin ? "An admin has muted you " : "A moderator has muted you ") +
           describe(*mute, context.wall_now);
}

} // namespace

void Room::handle_request(const Request& request, Session& session, const RequestContext& context) {
    const std::vector<Slot>& slots = session.seats().slots;
    for (const Slot slot : slots) {
        arena.note_activity(slot);
    }
    const auto* spectate = std::get_if<Spectate>(&request);
    if (spectate != nullptr && std::ranges::all_of(slots, [&](Slot slot) {
            return arena.is_spectating(slot) == spectate->spectating;
        })) {
        return; // It is only a sign of life, which a client sends while its player types or is in a menu.
    }
    const Caller caller{session, {session.player_id(), arena.name(slots.front())}, context};
    Reply reply;
    if (context.flood_control.allow_request(session.player_id(), bucket_for(request), context.now)) {
        reply = std::visit([&](const auto& body) { return this->handle(body, caller); }, request);
    } else {
        reply = "Too much at once. Wait a moment, and try again.";
    }
    if (reply) {
        session.send_notice(*reply);
    }
}

Room::Reply Room::handle(const Say& say, const Caller& caller) {
    const std::string text = sanitize_text(say.text, max_chat_characters);
    if (text.starts_with('/')) {
        return handle_chat_command(text.substr(1), caller);
    }
    if (Reply muted = explain_mute(caller.session, caller.context)) {
        return muted;
    }
    if (!text.empty()) {
        chat.add(caller.sender, text);
    }
    if (arena.config().logs_chat) {
        caller.context.out.log(
            {"chat", {arena_field(index()), {"name", caller.sender.name}, {"text", text}}});
    }
    return std::nullopt;
}

Room::Reply Room::handle(const ShowEmote& request, const Caller& caller) {
    Reply muted = explain_mute(caller.session, caller.context);
    if (!muted && caller.has_slot(request.slot)) {
        chat.add(Emoted{caller.sender.player_id, request.slot, request.emote});
    }
    return muted;
}

Room::Reply Room::handle(const ProposeLevel& proposal, const Caller& caller) {
    if (arena.identities().size() > 1 || voting_.is_open() || proposal.entry >= arena.rotation().size()) {
        return voting_.propose(caller.sender, proposal, arena, caller.context.flood_control,
                               caller.context.now);
    }
    // There is nobody to ask, and nobody whose round it would spoil.
    if (flow.is_paused() && caller.sender.player_id != owner_) {
        return "An admin has paused the game.";
    }
    flow.change_level(arena.rotation()[proposal.entry]);
    return std::nullopt;
}

Room::Reply Room::handle(const ProposeKick& proposal, const Caller& caller) {
    if (is_immune_to_votes(proposal.target)) {
        return "A host, a moderator or an admin cannot be voted out.";
    }
    return voting_.propose(caller.sender, proposal, arena, caller.context.flood_control, caller.context.now);
}

Room::Reply Room::handle(const CastVote& cast_vote, const Caller& caller) {
    voting_.cast(caller.sender.player_id, cast_vote);
    return std::nullopt;
}

Room::Reply Room::handle(const Spectate& spectate, const Caller& caller) {
    const std::vector<Slot>& slots = caller.session.seats().slots;
    for (const Slot slot : slots) {
        arena.set_spectating(slot, spectate.spectating);
    }
    return spectate.spectating ? std::nullopt : arena.explain_reentry_wait(slots.front());
}

Room::Reply Room::handle(const WantReplay& /*request*/, const Caller& caller) {
    const SharedBytes& replay = arena.replay_recorder().last_replay();
    caller.session.send_replay(replay);
    return replay ? Reply{} : "There is no replay to save: no round has ended yet, or it was too long.";
}

Room::Reply Room::handle(const WantPreviews& /*request*/, const Caller& caller) {
    if (Session::SentState& sent = caller.session.sent; !sent.wants_previews) {
        sent.wants_previews = true;
        sent.level_list = 0;
    }
    return std::nullopt;
}

Room::Reply Room::handle(const WantArenaList& /*request*/, const Caller& caller) {
    caller.session.send_unless_behind(caller.context.list_arenas());
    return std::nullopt;
}

/// Hands a command from the chat on. Nobody else sees it, whoever typed it.
Room::Reply Room::handle_chat_command(const std::string& line, const Caller& caller) const {
    const PublicKey& identity = caller.session.identity();
    if (line == "id") {
        return "Your identity is " + to_hex(identity);
    }
    const std::optional<Role> role = arena.config().role_of(identity);
    if (!role) {
        // Without the text: it could be a password that is meant for some other game.
        caller.context.out.log({"command refused: not an admin",
                                {{"name", caller.sender.name}, {"identity", to_hex(identity)}}});
        return "Only admins and moderators can give commands. /id shows the identity by which this server "
               "knows you.";
    }
    caller.context.out.events.emplace_back(ChatCommand{identity, caller.sender.name, index(), line, *role});
    return std::nullopt;
}

bool Room::is_immune_to_votes(PlayerId player_id) const {
    const auto found = std::ranges::find(sessions, player_id, &Session::player_id);
    return found != sessions.end() &&
           ((*found)->identity() == arena.config().host || arena.config().role_of((*found)->identity()));
}

} // namespace marble::server
