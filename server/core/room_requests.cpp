// The part of `Room` that answers what players ask for: chat, commands, votes and watching.
#include "common/text/names.h"
#include "server/core/room.h"

#include <algorithm>

namespace marble::server {

void Room::handle_request(const Request& request, Session& session, const RequestContext& context) {
    const Sender sender{session.player_id(), arena.name(session.seats().slots.front())};
    std::optional<std::string> reply;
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
    if (const auto* cast_vote = std::get_if<CastVote>(&request)) {
        voting_.cast(sender.player_id, *cast_vote);
    } else if (!context.flood_control.allow_request(sender.player_id, context.now)) {
        reply = "Too much at once. Wait a moment, and try again.";
    } else if (const auto* say = std::get_if<Say>(&request)) {
        const std::string text = sanitize_text(say->text, max_chat_characters);
        reply = text.starts_with('/') ? handle_chat_command(text.substr(1), session, sender, context.out)
                                      : handle_chat(text, session, sender, context);
    } else if (const auto* level = std::get_if<ProposeLevel>(&request)) {
        reply = voting_.propose(sender, *level, arena, context.flood_control, context.now);
    } else if (const auto* kick = std::get_if<ProposeKick>(&request)) {
        reply = is_immune_to_votes(kick->target)
                    ? "A host, a moderator or an admin cannot be voted out."
                    : voting_.propose(sender, *kick, arena, context.flood_control, context.now);
    } else if (std::holds_alternative<WantReplay>(request)) {
        const SharedBytes& replay = arena.replay_recorder().last_replay();
        reply =
            replay ? std::nullopt
                   : std::optional{"There is no replay to save: no round has ended yet, or it was too long."};
        session.send_replay(replay);
    } else if (spectate != nullptr) {
        for (const Slot slot : slots) {
            arena.set_spectating(slot, spectate->spectating);
        }
        if (!spectate->spectating) {
            reply = arena.explain_reentry_wait(slots.front());
        }
    }
    if (reply) {
        session.send_notice(*reply);
    }
}

std::optional<std::string> Room::handle_chat(const std::string& text, const Session& session,
                                             const Sender& sender, const RequestContext& context) {
    if (const BanEntry* mute = context.bans.find(BanEntry::Kind::Mute, session.client())) {
        return (mute->by_role == Role::Admin ? "An admin has muted you " : "A moderator has muted you ") +
               describe(*mute, context.wall_now);
    }
    if (!text.empty()) {
        chat.add(sender, text);
    }
    if (arena.config().logs_chat) {
        context.out.log({"chat", {arena_field(index_), {"name", sender.name}, {"text", text}}});
    }
    return std::nullopt;
}

/// Hands a command from the chat on. Nobody else sees it, whoever typed it.
std::optional<std::string> Room::handle_chat_command(const std::string& line, const Session& session,
                                                     const Sender& sender, Outbox& out) const {
    if (line == "id") {
        return "Your identity is " + to_hex(session.identity());
    }
    const std::optional<Role> role = arena.config().role_of(session.identity());
    if (!role) {
        // Without the text: it could be a password that is meant for some other game.
        out.log({"command refused: not an admin",
                 {{"name", sender.name}, {"identity", to_hex(session.identity())}}});
        return "Only admins and moderators can give commands. /id shows the identity by which this server "
               "knows you.";
    }
    out.events.emplace_back(ChatCommand{session.identity(), sender.name, index_, line, *role});
    return std::nullopt;
}

bool Room::is_immune_to_votes(PlayerId player_id) const {
    const auto found = std::ranges::find(sessions, player_id, &Session::player_id);
    return found != sessions.end() &&
           ((*found)->identity() == arena.config().host || arena.config().role_of((*found)->identity()));
}

} // namespace marble::server
