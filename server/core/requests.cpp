// The part of `Server` that answers what players ask for: chat, commands, votes and watching.
#include "common/text/names.h"
#include "server/core/server.h"

#include <algorithm>

namespace marble::server {

void Server::handle_request(const Request& request, Session& session, Time now) {
    Room& room = rooms_[session.seats().arena];
    const Sender sender{session.player_id(), room.arena.name(session.seats().slots.front())};
    std::optional<std::string> reply;
    const std::vector<Slot>& slots = session.seats().slots;
    for (const Slot slot : slots) {
        room.arena.note_activity(slot);
    }
    const auto* spectate = std::get_if<Spectate>(&request);
    if (spectate != nullptr && std::ranges::all_of(slots, [&](Slot slot) {
            return room.arena.is_spectating(slot) == spectate->spectating;
        })) {
        return; // It is only a sign of life, which a client sends while its player types or is in a menu.
    }
    if (const auto* cast_vote = std::get_if<CastVote>(&request)) {
        room.voting.cast(sender.player_id, *cast_vote);
    } else if (!flood_control_.allow_request(sender.player_id, now)) {
        reply = "Too much at once. Wait a moment, and try again.";
    } else if (const auto* say = std::get_if<Say>(&request)) {
        const std::string text = sanitize_text(say->text, max_chat_characters);
        reply = text.starts_with('/') ? handle_chat_command(text.substr(1), session, sender)
                                      : handle_chat(text, session, sender);
    } else if (const auto* level = std::get_if<ProposeLevel>(&request)) {
        reply = room.voting.propose(sender, *level, room.arena, flood_control_, now);
    } else if (const auto* kick = std::get_if<ProposeKick>(&request)) {
        reply = is_host_or_admin(kick->target)
                    ? "A host or an admin cannot be voted out."
                    : room.voting.propose(sender, *kick, room.arena, flood_control_, now);
    } else if (std::holds_alternative<WantReplay>(request)) {
        const SharedBytes& replay = room.arena.replay_recorder().last_replay();
        reply =
            replay ? std::nullopt
                   : std::optional{"There is no replay to save: no round has ended yet, or it was too long."};
        session.send_replay(replay);
    } else {
        for (const Slot slot : slots) {
            room.arena.set_spectating(slot, spectate->spectating);
        }
        if (!spectate->spectating) {
            reply = room.arena.explain_reentry_wait(slots.front());
        }
    }
    if (reply) {
        session.send_notice(*reply);
    }
}

std::optional<std::string> Server::handle_chat(const std::string& text, const Session& session,
                                               const Sender& sender) {
    if (const BanEntry* mute = bans_.find(BanEntry::Kind::Mute, session.client())) {
        return "An admin has muted you " + describe(*mute, bans_.wall_now());
    }
    rooms_[session.seats().arena].chat.add(sender, text);
    if (config_.logs_chat) {
        out_.log({"chat", {arena_field(session.seats().arena), {"name", sender.name}, {"text", text}}});
    }
    return std::nullopt;
}

/// Hands a command from the chat on. Nobody else sees it, whoever typed it.
std::optional<std::string> Server::handle_chat_command(const std::string& line, const Session& session,
                                                       const Sender& sender) {
    if (line == "id") {
        return "Your identity is " + to_hex(session.identity());
    }
    if (!config_.admins.contains(session.identity())) {
        // Without the text: it could be a password that is meant for some other game.
        out_.log({"command refused: not an admin",
                  {{"name", sender.name}, {"identity", to_hex(session.identity())}}});
        return "Only admins can give commands. /id shows the identity by which this server knows you.";
    }
    out_.events.emplace_back(ChatCommand{session.identity(), sender.name, session.seats().arena, line});
    return std::nullopt;
}

bool Server::is_host_or_admin(PlayerId player_id) const {
    const auto has_id = [&](const PublicKey& identity) { return player_id_of(identity) == player_id; };
    return (config_.host && has_id(*config_.host)) || std::ranges::any_of(config_.admins, has_id);
}

} // namespace marble::server
