// The part of `Server` that answers what players ask for: chat, commands, votes and watching.
#include "common/text/names.h"
#include "server/core/server.h"

#include <algorithm>

namespace marble {

void Server::grant(const Request& request, Session& session, Time now) {
    Table& table = hall_[session.seats().arena];
    const Forum::Speaker speaker{session.tag(), table.arena.name(session.seats().slots.front())};
    std::optional<std::string> reply;
    const std::vector<Slot>& slots = session.seats().slots;
    for (const Slot slot : slots) {
        table.arena.note_activity(slot);
    }
    const auto* watch = std::get_if<Watch>(&request);
    if (watch != nullptr && std::ranges::all_of(slots, [&](Slot slot) {
            return table.arena.is_watching(slot) == watch->watching;
        })) {
        return; // It is only a sign of life, which a client sends while its player types or is in a menu.
    }
    if (const auto* ballot = std::get_if<Ballot>(&request)) {
        table.forum.vote(speaker.tag, *ballot);
    } else if (!manners_.take_request(speaker.tag, now)) {
        reply = "Too much at once. Wait a moment, and try again.";
    } else if (const auto* say = std::get_if<Say>(&request)) {
        const std::string text = clean_name(say->text, max_chat_characters);
        reply = text.starts_with('/') ? hear_command(text.substr(1), session, speaker)
                                      : hear(text, session, speaker);
    } else if (const auto* level = std::get_if<ProposeLevel>(&request)) {
        reply = table.forum.propose(speaker, *level, table.arena, manners_, now);
    } else if (const auto* kick = std::get_if<ProposeKick>(&request)) {
        reply = is_in_charge(kick->target) ? "A host or an admin cannot be voted out."
                                           : table.forum.propose(speaker, *kick, table.arena, manners_, now);
    } else if (std::holds_alternative<WantReplay>(request)) {
        const SharedBytes& replay = table.arena.chronicle().last_replay();
        reply =
            replay ? std::nullopt
                   : std::optional{"There is no replay to save: no round has ended yet, or it was too long."};
        session.send_replay(replay);
    } else {
        for (const Slot slot : slots) {
            table.arena.set_watching(slot, watch->watching);
        }
        if (!watch->watching) {
            reply = table.arena.explain_reentry_wait(slots.front());
        }
    }
    if (reply) {
        session.whisper(*reply);
    }
}

std::optional<std::string> Server::hear(const std::string& text, const Session& session,
                                        const Forum::Speaker& speaker) {
    if (const Sanction* mute = sanctions_.find(Sanction::Kind::Mute, session.client())) {
        return "An admin has muted you " + describe(*mute, sanctions_.today());
    }
    hall_[session.seats().arena].forum.say(speaker, text);
    if (config_.logs_chat) {
        out_.log({"chat", {arena_fact(session.seats().arena), {"name", speaker.name}, {"text", text}}});
    }
    return std::nullopt;
}

/// Nobody else sees it, whoever typed it.
std::optional<std::string> Server::hear_command(const std::string& line, const Session& session,
                                                const Forum::Speaker& speaker) {
    if (line == "id") {
        return "Your identity is " + to_hex(session.identity());
    }
    if (!config_.admins.contains(session.identity())) {
        // Without the text: it could be a password that is meant for some other game.
        out_.log({"command refused: not an admin",
                  {{"name", speaker.name}, {"identity", to_hex(session.identity())}}});
        return "Only admins can give commands. /id shows the identity by which this server knows you.";
    }
    out_.events.emplace_back(ChatCommand{session.identity(), speaker.name, session.seats().arena, line});
    return std::nullopt;
}

bool Server::is_in_charge(Tag tag) const {
    const auto has_tag = [&](const PublicKey& identity) { return tag_of(identity) == tag; };
    return (config_.host && has_tag(*config_.host)) || std::ranges::any_of(config_.admins, has_tag);
}

} // namespace marble
