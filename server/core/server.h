// The whole server except its socket, its clock and its disk: datagrams and the time go in, datagrams and
// events come out. server.cpp has the loop, admission.cpp who comes and goes, and requests.cpp what players
// ask.
#pragma once

#include "server/core/config.h"
#include "server/core/door.h"
#include "server/core/hall.h"
#include "server/core/status.h"

#include <deque>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace marble {

/// A client, for admins' eyes only.
struct Patron {
    std::uint64_t number = 0;
    ClientIdentity client;
    /// One for each player at it.
    std::vector<std::string> names;
    /// Nothing once it has left.
    std::optional<std::size_t> arena{};
    std::chrono::milliseconds ping{};
    bool away = false;
};

class Server {
public:
    /// After a stall, the ticks beyond this many are given up rather than rushed through.
    static constexpr Ticks max_catch_up{10};
    /// So that someone who makes trouble and leaves at once can still be banned.
    static constexpr std::size_t remembered_patrons = 256;

    /// All keys but the server's own come from `entropy`, which on a real network must be the system's.
    Server(const ServerConfig& config, const Entropy& entropy, Time now);

    void receive(const Datagram& datagram, Time now);

    /// Plays every tick that is due.
    void update(Time now);
    Time next_tick_at() const { return next_tick_at_; }
    /// Nobody is on, so nothing needs an update until a datagram comes.
    bool is_idle() const { return sessions_.empty(); }

    /// Replaces those in `datagrams`, and keeps their memory for next time.
    void take_datagrams(std::vector<Datagram>& datagrams);
    std::vector<ServerEvent> take_events() { return std::exchange(out_.events, {}); }
    ServerCounters& counters() { return out_.counters; }

    /// It drops nobody but those whom it bans. The key stays as it was.
    void configure(const ServerConfig& config, Time now);
    const ServerConfig& config() const { return config_; }

    /// Takes no more newcomers, and says goodbye to each arena when its round is over or `grace` has passed.
    /// A second call can only hurry it. It returns the time that is left.
    std::chrono::seconds drain(Time grace, std::string_view note, Time now);
    /// False if there was none.
    bool cancel_drain();
    bool is_draining() const { return drain_.has_value(); }
    /// Says goodbye to every client now.
    void stop(Time now);

    /// To each of its arenas that plays there.
    void show(const Course& course, const Leaderboard& leaderboard);
    /// Nothing happens if they have left.
    void whisper(const PublicKey& identity, std::string_view text);

    /// Those who are on, in the order in which they came, and then those who left lately.
    std::vector<Patron> patrons(Time now) const;
    /// Says goodbye to all whom `subject` means, and returns how many they were.
    std::size_t expel(const Subject& subject, const Goodbye& goodbye, Time now);
    Sanctions& sanctions() { return sanctions_; }

    ServerStatus status() const;
    Hall& hall() { return hall_; }
    const Arena& arena(std::size_t index) const { return hall_[index].arena; }

private:
    using Sessions = std::unordered_map<SessionId, Session>;

    struct Drain {
        Time deadline;
        std::string note;
        bool reminded = false;
    };

    Advert advert(std::uint64_t nonce) const;
    void announce(const std::string& text);
    void skip_idle_time(Time now);
    void tick(Time now);
    void sample_pings(Time now);
    void see_off_leavers(Time now);

    Tag tag_of(const PublicKey& identity) const;
    Sessions::iterator find_session(const PublicKey& identity);
    Patron patron(const Session& session, Time now) const;
    void admit(Visitor& visitor, const Datagram& datagram, Time now);
    /// Returns the session that follows it.
    Sessions::iterator remove_if_banned(Sessions::iterator session, Time now);
    std::optional<Goodbye> objection_to(const Visitor& visitor, const Address& address, Time now) const;
    bool suits(const Seats& seats, const JoinRequest& request) const;
    std::optional<Goodbye> objection_to_new_seats(const JoinRequest& request, const Address& address,
                                                  const Seats* given_up) const;
    void welcome(const Visitor& visitor, const Datagram& datagram, const Seats& seats, bool resumed,
                 Time now);
    void turn_away(Visitor& visitor, const Goodbye& goodbye, const Datagram& datagram, Time now);
    std::size_t dismiss_if(const std::function<bool(const Session&)>& chosen, const Goodbye& goodbye,
                           Time now);
    Sessions::iterator remove(Sessions::iterator session, std::string_view why, Time now);
    Sessions::iterator forget(Sessions::iterator session);
    void log(const std::string& message, const Session& session, const std::vector<Fact>& more = {});

    void grant(const Request& request, Session& session, Time now);
    // These return the reply, for the speaker alone.
    std::optional<std::string> hear(const std::string& text, const Session& session,
                                    const Forum::Speaker& speaker);
    std::optional<std::string> hear_command(const std::string& line, const Session& session,
                                            const Forum::Speaker& speaker);
    bool is_in_charge(Tag tag) const;

    ServerConfig config_;
    Entropy entropy_;
    Door door_;
    Secret tag_key_;
    std::uint64_t advert_id_;
    /// For lines in the log that strangers cause.
    Rations complaints_;
    Manners manners_;
    Sanctions sanctions_;
    Hall hall_;
    Sessions sessions_;
    /// Newest first.
    std::deque<Patron> departed_;
    std::optional<Drain> drain_;
    Time next_tick_at_;
    Outbox out_;
};

} // namespace marble
