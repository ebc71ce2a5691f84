#include "server/core/server.h"

#include "common/rules/standings.h"
#include "common/text/names.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble {
namespace {

SharedBytes catalogue_of(const Rotation& rotation) {
    Catalogue catalogue;
    for (const auto& fixture : std::span{rotation}.first(std::min(rotation.size(), max_catalogue))) {
        catalogue.entries.push_back({fixture->setup.level->name, std::string{fixture->setup.mode->name}});
    }
    return shared(catalogue);
}

} // namespace

Server::Server(const ServerConfig& config, const Secret& seed, Time now)
    : players_per_address_(config.players_per_address), entropy_(seed),
      door_{config.key.value_or(entropy_.secret()), config.password, entropy_.secret()},
      tag_key_(entropy_.secret()), catalogue_(catalogue_of(config.rotation)), next_tick_at_(now + Ticks{1}) {
    advert_.server = entropy_.number();
    advert_.name = clean_name(config.name, max_advert_characters);
    advert_.seats = static_cast<std::uint32_t>(config.arenas * config.players_per_arena);
    advert_.needs_password = !config.password.empty();
    for (std::size_t index = 0; index < config.arenas; ++index) {
        tables_.push_back(
            {Arena{config, entropy_.number()}, Forum{config.host ? tag_of(*config.host) : no_tag}});
    }
}

void Server::receive(const Datagram& datagram, Time now) {
    if (const auto id = session_of(datagram.bytes)) {
        if (const auto found = sessions_.find(*id); found != sessions_.end()) {
            Session& session = found->second;
            const Tick due = arena(session.seats().arena).round().tick.next();
            if (const auto request = session.receive(datagram, due, now, datagrams_)) {
                grant(*request, session, now);
            }
        }
    } else if (const auto greeting = read_greeting(datagram.bytes)) {
        if (const auto* query = greeting->message ? std::get_if<Query>(&*greeting->message) : nullptr) {
            door_.advertise([&] { return advert(query->nonce); }, datagram, now, datagrams_);
            return;
        }
        const auto is_taken = [this](SessionId other) { return sessions_.contains(other); };
        if (auto visitor = door_.receive(*greeting, datagram, now, is_taken, datagrams_)) {
            admit(*visitor, datagram, now);
        }
    }
}

void Server::update(Time now) {
    next_tick_at_ = std::max(next_tick_at_, now - max_catch_up + Ticks{1});
    // Deadlines are absolute, so that lateness in one tick does not add up over many.
    for (; next_tick_at_ <= now; next_tick_at_ += Ticks{1}) {
        tick(now);
    }
}

void Server::stop(Time now) {
    for (auto& [id, session] : sessions_) {
        session.send_goodbye(Reason::ShutDown, now, datagrams_);
    }
}

ServerStatus Server::status() const {
    ServerStatus status;
    for (const Table& table : tables_) {
        status.push_back(table.arena.status());
    }
    return status;
}

Tag Server::tag_of(const PublicKey& identity) const {
    return first_64_bits(keyed_hash(tag_key_, identity)) | 1U;
}

Advert Server::advert(std::uint64_t nonce) const {
    Advert advert = advert_;
    advert.nonce = nonce;
    const Arena* busiest = &arena(0);
    for (const Table& table : tables_) {
        advert.people += static_cast<std::uint32_t>(table.arena.people());
        busiest = table.arena.people() > busiest->people() ? &table.arena : busiest;
    }
    advert.level = clean_name(busiest->setup().level->name, max_advert_characters);
    advert.mode = busiest->setup().mode->name;
    return advert;
}

void Server::grant(const Request& request, Session& session, Time now) {
    Table& table = tables_[session.seats().arena];
    const Forum::Speaker speaker{session.tag(), table.arena.name(session.seats().slots.front())};
    std::optional<std::string> refusal;
    if (const auto* ballot = std::get_if<Ballot>(&request)) {
        table.forum.vote(speaker.tag, *ballot);
    } else if (!manners_.take_request(speaker.tag, now)) {
        refusal = "Too much at once. Wait a moment, and try again.";
    } else if (const auto* say = std::get_if<Say>(&request)) {
        table.forum.say(speaker, say->text);
    } else if (const auto* level = std::get_if<ProposeLevel>(&request)) {
        refusal = table.forum.propose(speaker, *level, table.arena, manners_, now);
    } else if (const auto* kick = std::get_if<ProposeKick>(&request)) {
        refusal = table.forum.propose(speaker, *kick, table.arena, manners_, now);
    } else {
        for (const Slot slot : session.seats().slots) {
            table.arena.set_watching(slot, std::get<Watch>(request).watching);
        }
    }
    if (refusal) {
        session.whisper(std::move(*refusal));
    }
}

/// They may have left while the vote was open. The ban holds all the same.
void Server::throw_out(Tag tag, Time now) {
    manners_.ban(tag, now);
    const auto found = std::find_if(sessions_.begin(), sessions_.end(),
                                    [&](const auto& entry) { return entry.second.tag() == tag; });
    if (found != sessions_.end()) {
        found->second.send_goodbye(Reason::VotedOut, now, datagrams_);
        free_seats(found->second.seats(), "was voted out");
        sessions_.erase(found);
    }
}

void Server::admit(Visitor& visitor, const Datagram& datagram, Time now) {
    const Tag tag = tag_of(visitor.identity);
    if (manners_.is_banned(tag, now)) {
        door_.turn_away(visitor, Reason::VotedOut, datagram, datagrams_);
        return;
    }
    if (!visitor.knows_password) {
        log_.emplace_back("someone was turned away: wrong or missing password");
        door_.turn_away(visitor, Reason::WrongPassword, datagram, datagrams_);
        return;
    }
    std::optional<Seats> seats = reclaim_seats(visitor, now);
    if (!seats && !is_loopback(datagram.peer) &&
        players_from(datagram.peer) + visitor.request.names.size() > players_per_address_) {
        log_.emplace_back("someone was turned away: their address has reached --max-per-address");
        door_.turn_away(visitor, Reason::AddressFull, datagram, datagrams_);
        return;
    }
    seats = seats ? seats : find_seats(visitor);
    if (!seats) {
        log_.emplace_back("someone was turned away: the server is full");
        door_.turn_away(visitor, Reason::Full, datagram, datagrams_);
        return;
    }
    Session& session =
        sessions_.try_emplace(visitor.channel.id(), visitor, tag, datagram, *seats, entropy_.secret(), now)
            .first->second;
    session.tell(catalogue_);
    Table& table = tables_[seats->arena];
    session.told.forum = table.forum.messages();
    if (tag == table.forum.host()) {
        table.arena.host_has_come();
    } else if (table.arena.waits_for_host()) {
        session.whisper("Waiting for the host to enter the game.");
    }
}

/// Ends the session that this identity already has, if any, and hands on its seats.
std::optional<Seats> Server::reclaim_seats(const Visitor& visitor, Time now) {
    const auto old = std::find_if(sessions_.begin(), sessions_.end(), [&](const auto& entry) {
        return entry.second.identity() == visitor.identity;
    });
    if (old == sessions_.end()) {
        return std::nullopt;
    }
    const Seats seats = old->second.seats();
    old->second.send_goodbye(Reason::Replaced, now, datagrams_);
    sessions_.erase(old);
    if (seats.slots.size() != visitor.request.names.size()) {
        free_seats(seats, "left");
        return std::nullopt;
    }
    log(seats, "is back");
    for (const Slot slot : seats.slots) {
        tables_[seats.arena].arena.set_watching(slot, visitor.request.watching);
    }
    return Seats{seats.arena, seats.slots, true};
}

/// In the fullest arena with room, since people come to play with people.
std::optional<Seats> Server::find_seats(const Visitor& visitor) {
    const auto appeal = [&](const Table& table) {
        return std::pair{table.arena.has_room_for(visitor.request.names.size()), table.arena.people()};
    };
    const auto table = std::max_element(tables_.begin(), tables_.end(), [&](const Table& a, const Table& b) {
        return appeal(a) < appeal(b);
    });
    if (!appeal(*table).first) {
        return std::nullopt;
    }
    Seats seats{static_cast<std::size_t>(table - tables_.begin()), {}};
    const JoinRequest& request = visitor.request;
    for (std::size_t player = 0; player < request.names.size(); ++player) {
        const auto look = player < request.looks.size() ? std::optional{request.looks[player]} : std::nullopt;
        seats.slots.push_back(
            table->arena.seat({request.names[player], look, tag_of(visitor.identity), request.watching}));
    }
    log(seats, "joined");
    return seats;
}

std::size_t Server::players_from(const Address& address) const {
    std::size_t players = 0;
    for (const auto& [id, session] : sessions_) {
        players += std::ranges::equal(network_of(session.peer()), network_of(address))
                       ? session.seats().slots.size()
                       : 0;
    }
    return players;
}

void Server::free_seats(const Seats& seats, std::string_view why) {
    log(seats, why);
    for (const Slot slot : seats.slots) {
        tables_[seats.arena].arena.unseat(slot);
    }
}

void Server::log(const Seats& seats, std::string_view what) {
    for (const Slot slot : seats.slots) {
        log_.push_back(
            fmt::format("arena {}: \"{}\" {}", seats.arena + 1, arena(seats.arena).name(slot), what));
    }
}

void Server::tick(Time now) {
    door_.begin_tick(now);
    drop_ended_sessions(now);
    manners_.tidy(now);
    for (Table& table : tables_) {
        if (const auto voted_out = table.forum.count_votes(table.arena)) {
            throw_out(*voted_out, now);
        }
    }
    for (auto& [id, session] : sessions_) {
        session.steer(tables_[session.seats().arena].arena, now);
    }
    for (std::size_t index = 0; index < tables_.size(); ++index) {
        play(index);
    }
    for (auto& [id, session] : sessions_) {
        Table& table = tables_[session.seats().arena];
        table.bulletin.deliver(table.arena, table.forum, session, now, datagrams_);
    }
}

void Server::play(std::size_t index) {
    auto& [arena, forum, bulletin] = tables_[index];
    const Phase before = arena.round().phase;
    arena.tick();
    if (arena.people() == 0) {
        return;
    }
    for (const Slot slot : arena.idlers()) {
        forum.announce(arena.name(slot) + " was idle, and is watching now.");
    }
    bulletin.refresh(arena);
    if (arena.round().phase != before) {
        log_phase(index);
    }
}

void Server::log_phase(std::size_t index) {
    const Round& round = arena(index).round();
    const Setup& setup = arena(index).setup();
    std::string what;
    if (round.phase == Phase::Playing) {
        what = fmt::format("{} on \"{}\" began", setup.mode->name, setup.level->name);
    } else if (round.phase != Phase::Results) {
        return;
    } else if (const auto won = winner(round, setup); !won) {
        what = "the round ended in a draw";
    } else if (const Slot* slot = std::get_if<Slot>(&*won)) {
        what = fmt::format("the round ended; \"{}\" came first with {} points", arena(index).name(*slot),
                           round.players[*slot].score);
    } else {
        const Team team = std::get<Team>(*won);
        what = fmt::format("the round ended; {} won {} to {}", team_name(team),
                           round.goals[marble::index(team)], round.goals[marble::index(other(team))]);
    }
    log_.push_back(fmt::format("arena {}: {}", index + 1, what));
}

void Server::drop_ended_sessions(Time now) {
    std::erase_if(sessions_, [&](const auto& entry) {
        const auto reason = entry.second.ended(now);
        if (reason) {
            free_seats(entry.second.seats(), *reason);
        }
        return reason.has_value();
    });
}

} // namespace marble
