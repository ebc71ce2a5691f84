// The whole server except its socket, its clock and its disk: datagrams and the time go in, datagrams and
// events come out. server.cpp has the tick, and admission.cpp who comes and goes. All else is routed to a
// `Room`.
#pragma once

#include "server/core/config.h"
#include "server/core/handshake_acceptor.h"
#include "server/core/room_directory.h"
#include "server/core/status.h"

#include <deque>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace marble::server {

/// A client as admins see it. It must not be shown to anyone else.
struct ClientInfo {
    std::uint64_t number = 0;
    ClientIdentity client;
    /// There is one name for each player at the client.
    std::vector<std::string> names;
    /// A client that has left has no arena.
    std::optional<std::size_t> arena{};
    std::chrono::milliseconds ping{};
    bool away = false;
    std::vector<PlayerStatus> players{};
};

class Server {
public:
    /// After a stall, the ticks beyond this many are given up rather than rushed through.
    static constexpr Ticks max_catch_up{10};
    /// This many clients are remembered after they leave, so that someone who makes trouble and leaves at
    /// once can still be banned.
    static constexpr std::size_t max_departed_clients = 256;

    /// All keys but the server's own come from `csprng`, which on a real network must be the system's.
    Server(const ServerConfig& config, const Csprng& csprng, Time now);

    void receive(const Datagram& datagram, Time now);

    /// Plays every tick that is due. Bans and the names of replays go by `wall_now`, until the next call.
    void update(Time now, WallTime wall_now = {});
    WallTime wall_now() const { return wall_now_; }
    Time next_tick_at() const { return next_tick_at_; }
    /// Returns true while nobody is on, and nothing needs an update until a datagram comes.
    bool is_idle() const { return sessions_.empty(); }

    /// Moves the outgoing datagrams into `datagrams`, whose memory is kept for next time.
    void take_datagrams(std::vector<Datagram>& datagrams);
    std::vector<ServerEvent> take_events() { return std::exchange(out_.events, {}); }
    ServerCounters& counters() { return out_.counters; }
    /// Notes how long all the work of a tick took, which only the loop with the clock can know.
    void note_work(Time work);

    /// Takes a new config. It drops nobody but those whom that bans, and the key stays as it was.
    void configure(const ServerConfig& config, Time now);
    const ServerConfig& config() const { return config_; }

    /// Takes no more newcomers, and disconnects each arena when its round is over or `grace` has passed. A
    /// second call can only hurry it. It returns the time that is left.
    std::chrono::seconds drain(Time grace, std::string_view note, Time now);
    /// Ends a drain, or returns false if there was none.
    bool cancel_drain();
    bool is_draining() const { return drain_.has_value(); }
    /// Disconnects every client now.
    void stop(Time now);

    /// Sends `leaderboard` to every room whose level, mode and tuning match the key.
    void set_leaderboard(const LeaderboardKey& leaderboard_key, const Leaderboard& leaderboard);
    /// Asks again for the leaderboard of every round that is on.
    void refresh_leaderboards();
    /// Sends a line of chat to one client, unless it has left.
    void send_notice(const PublicKey& identity, std::string_view text);

    /// Lists the clients that are on, in the order in which they came, and then those who left lately.
    std::vector<ClientInfo> clients(Time now) const;
    /// Disconnects all whom `ban_target` means, and returns how many they were.
    std::size_t kick(const BanTarget& ban_target, const Disconnect& disconnect, Time now);
    BanList& bans() { return bans_; }

    ServerStatus status() const;
    RoomDirectory& rooms() { return rooms_; }
    const Arena& arena(std::size_t index) const { return rooms_[index].arena; }

private:
    using Sessions = std::unordered_map<SessionId, Session>;

    struct Drain {
        Time deadline;
        std::string note;
        bool reminded = false;
    };

    ServerInfo server_info(std::uint64_t nonce) const;
    void apply_access_rules();
    void announce(const std::string& text);
    void skip_idle_time(Time now);
    void tick(Time now);
    void sample_pings(Time now);
    void reap_sessions(Time now);

    PlayerId player_id_of(const PublicKey& identity) const;
    Sessions::iterator find_session(const PublicKey& identity);
    ClientInfo client_info(const Session& session, Time now) const;
    void admit(PendingClient& pending, const Datagram& datagram, Time now);
    /// Disconnects the session if it is banned, and returns the one that follows it.
    Sessions::iterator remove_if_banned(Sessions::iterator session, Time now);
    std::optional<Disconnect> check_admission(const PendingClient& pending, const Address& address,
                                              Time now) const;
    bool matches_request(const SeatAssignment& seats, const JoinRequest& request) const;
    void change_party(SeatAssignment& seats, const PendingClient& pending);
    std::optional<Disconnect> check_capacity(const JoinRequest& request, const Address& address,
                                             const SeatAssignment* given_up) const;
    void welcome(const PendingClient& pending, const Datagram& datagram, const SeatAssignment& seats,
                 bool resumed, Time now);
    void reject(PendingClient& pending, const Disconnect& disconnect, const Datagram& datagram, Time now);
    std::size_t disconnect_if(const std::function<bool(const Session&)>& chosen, const Disconnect& disconnect,
                              Time now);
    Sessions::iterator remove(Sessions::iterator session, std::string_view why, Time now);
    Sessions::iterator forget(Sessions::iterator session);
    void log(const std::string& message, const Session& session, const std::vector<LogField>& more = {});

    ServerConfig config_;
    Csprng csprng_;
    HandshakeAcceptor acceptor_;
    Secret player_id_key_;
    std::uint64_t instance_id_;
    /// Limits the lines in the log that strangers cause.
    RateLimiter log_limiter_;
    FloodControl flood_control_;
    BanList bans_;
    RelayBudget relay_budget_;
    RoomDirectory rooms_;
    Sessions sessions_;
    /// The client that left last is first.
    std::deque<ClientInfo> departed_;
    std::optional<Drain> drain_;
    Time next_tick_at_;
    WallTime wall_now_{};
    Outbox out_;
};

} // namespace marble::server
