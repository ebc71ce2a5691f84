// The real server core and real client cores, on virtual time, through a seeded network.
#pragma once

#include "client/core/client.h"
#include "common/net/network_simulator.h"
#include "server/core/server.h"
#include "tools/harness/bot_driver.h"

#include <functional>
#include <list>
#include <memory>
#include <string>
#include <vector>

namespace marble::tools {

/// A player's machine.
struct SimClient {
    /// Change the address to move the machine to another network.
    Address address;
    client::Client client;
    NetworkSimulator up;
    NetworkSimulator down;
    Time next_frame{};

    client::LocalInput input{};
    std::optional<BotDriver> driver{};
    /// These stand in for the harness's conditions, for this machine alone.
    std::optional<NetworkConditions> conditions{};
    /// An unplugged machine is off the network, and a suspended one does not run at all.
    bool unplugged = false;
    bool suspended = false;
    /// The machine's clock gains this many thousandths.
    int clock_error = 0;
    /// These are called before and after each of the client's frames.
    std::function<void()> before_frame{};
    std::function<void()> on_frame{};

    /// Returns the client's world, and throws if there is none yet.
    const client::ClientWorld& world() const;
    Slot slot() const { return world().own_slots().front(); }
    bool sees(Phase phase) const { return client.world() != nullptr && world().confirmed().phase == phase; }
    std::string failure() const { return client.connection().failure().value_or(Error{}).message; }
};

class SimHarness {
public:
    static constexpr Address server_address{{1}, default_port};

    explicit SimHarness(server::ServerConfig config, std::uint64_t seed = 1);

    /// Adds a client. With no addresses in `config`, it gets the server's.
    SimClient& join(client::ClientConfig config);
    SimClient& join(std::vector<std::string> names = {"Ada"});

    /// Removes a client with no disconnect, and with whatever it had in flight.
    void remove(const SimClient& sim_client);

    /// Restarts the server as after a crash: all that it had in memory is gone. It keeps its key unless it is
    /// given another.
    void restart_server(std::optional<Secret> new_key = std::nullopt);

    void run(Time time);
    /// Runs until the condition holds, and returns false if it has not within `limit`.
    [[nodiscard]] bool run_until(const std::function<bool()>& condition,
                                 Time limit = std::chrono::seconds{30});

    Time now() const { return now_; }
    server::Server& server() { return *server_; }
    const server::Arena& arena(std::size_t index = 0) const { return server_->arena(index); }
    const Round& round() const { return arena().round(); }

    /// Returns those of the server's events so far that are of one kind.
    template <typename Kind>
    std::vector<Kind> reported() const {
        std::vector<Kind> found;
        for (const server::ServerEvent& event : events) {
            if (const Kind* one = std::get_if<Kind>(&event)) {
                found.push_back(*one);
            }
        }
        return found;
    }

    NetworkConditions conditions{.round_trip = std::chrono::milliseconds{100}};
    Time frame_time = usual_frame_time;
    bool server_stalled = false;
    server::WallTime wall_time{};
    std::vector<server::ServerEvent> events;
    /// These are called after each of the server's ticks, and for each datagram that anyone sends.
    std::function<void()> on_tick;
    std::function<void(const Address& from, const Datagram&)> on_send;

private:
    void pass_a_millisecond();
    void run_server();
    void run_frame(SimClient& sim_client);

    server::ServerConfig config_;
    Random random_;
    Csprng csprng_;
    Time now_{};
    std::unique_ptr<server::Server> server_;
    std::vector<Datagram> from_server_;
    std::list<SimClient> sim_clients_;
    std::size_t joined_ = 0;
    NavDataCache nav_cache_;
};

} // namespace marble::tools
