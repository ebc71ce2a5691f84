// The real server core and real client cores, on virtual time, through a seeded network.
#pragma once

#include "client/core/client.h"
#include "common/base/random.h"
#include "server/core/server.h"
#include "tools/pilot.h"

#include <deque>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace marble {

ServerConfig config_for(const std::vector<std::string>& levels, std::size_t fill_to = 0);

struct Actor {
    Address address;
    Client client;
    LocalInput input{};
    std::optional<Pilot> pilot{};
    /// Off the network, or not running at all.
    bool unplugged = false;
    bool suspended = false;
    /// Called after each of its frames.
    std::function<void()> on_frame{};
    std::vector<Datagram> inbox{};

    /// Throws if there is none yet.
    const Game& game() const;
    Slot slot() const { return game().own_slots().front(); }
    bool sees(Phase phase) const { return client.game() != nullptr && game().confirmed().phase == phase; }
    std::string failure() const { return client.link().failure().value_or(Error{}).message; }
};

class Stage {
public:
    static constexpr Address server_address{{1}, default_port};

    explicit Stage(const ServerConfig& config, std::uint64_t seed = 1);

    Actor& join(std::vector<std::string> names = {"Ada"}, std::vector<Address> addresses = {server_address});

    void run(Time time);
    /// False if it has not come true within `limit`.
    [[nodiscard]] bool run_until(const std::function<bool()>& condition,
                                 Time limit = std::chrono::seconds{30});

    Time now() const { return now_; }
    const Round& round() const { return server.arena(0).round(); }

    Server server;
    bool server_stalled = false;
    /// Called after each of its ticks.
    std::function<void()> on_tick;

    Time round_trip = std::chrono::milliseconds{100};
    int jitter_ms = 0;
    int loss_percent = 0;
    Time frame_time = std::chrono::milliseconds{16};
    std::size_t largest_datagram = 0;

private:
    void pass_a_millisecond();
    void send(const Address& from, std::vector<Datagram> datagrams);

    Random random_;
    Time now_{};
    std::deque<Actor> actors_;
    RouteCache routes_;
    /// By time of arrival: who it is for, and the datagram as they will see it.
    std::multimap<Time, std::pair<Address, Datagram>> under_way_;
};

} // namespace marble
