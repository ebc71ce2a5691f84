// The whole server except its socket and its clock: datagrams and the time go in, datagrams come out.
#pragma once

#include "server/core/arena.h"
#include "server/core/bulletin.h"
#include "server/core/config.h"
#include "server/core/door.h"
#include "server/core/session.h"
#include "server/core/status.h"

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace marble {

class Server {
public:
    /// After a stall, the ticks beyond this many are given up rather than rushed through.
    static constexpr Ticks max_catch_up{10};

    /// `seed` must be random on a real network: all keys but the server's own come from it.
    Server(const ServerConfig& config, const Secret& seed, Time now);

    void receive(const Datagram& datagram, Time now);

    /// Plays every tick that is due.
    void update(Time now);
    Time next_tick_at() const { return next_tick_at_; }

    /// Says goodbye to every client.
    void stop(Time now);

    std::vector<Datagram> take_datagrams() { return std::exchange(datagrams_, {}); }
    /// Lines for the log. Names in them have been cleaned.
    std::vector<std::string> take_log() { return std::exchange(log_, {}); }

    ServerStatus status() const;
    const Arena& arena(std::size_t index) const { return tables_[index].arena; }

private:
    struct Table {
        Arena arena;
        Forum forum;
        Bulletin bulletin{};
    };

    Tag tag_of(const PublicKey& identity) const;
    Advert advert(std::uint64_t nonce) const;
    void grant(const Request& request, Session& session, Time now);
    void throw_out(Tag tag, Time now);
    void admit(Visitor& visitor, const Datagram& datagram, Time now);
    std::optional<Seats> reclaim_seats(const Visitor& visitor, Time now);
    std::optional<Seats> find_seats(const Visitor& visitor);
    std::size_t players_from(const Address& address) const;
    void free_seats(const Seats& seats, std::string_view why);
    void log(const Seats& seats, std::string_view what);
    void tick(Time now);
    void play(std::size_t index);
    void log_phase(std::size_t index);
    void drop_ended_sessions(Time now);

    std::size_t players_per_address_;
    Entropy entropy_;
    Door door_;
    Secret tag_key_;
    /// Without what changes.
    Advert advert_;
    SharedBytes catalogue_;
    Manners manners_;
    std::vector<Table> tables_;
    std::map<SessionId, Session> sessions_;
    Time next_tick_at_;
    std::vector<Datagram> datagrams_;
    std::vector<std::string> log_;
};

} // namespace marble
