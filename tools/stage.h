// The real server core and real client cores, on virtual time, through a seeded network.
#pragma once

#include "client/core/client.h"
#include "common/net/faulty_path.h"
#include "server/core/server.h"
#include "tools/pilot.h"

#include <functional>
#include <list>
#include <memory>
#include <string>
#include <vector>

namespace marble {

/// A player's machine.
struct Actor {
    /// Change it to move the machine to another network.
    Address address;
    Client client;
    FaultyPath up;
    FaultyPath down;
    Time next_frame{};

    LocalInput input{};
    std::optional<Pilot> pilot{};
    /// Off the network, or not running at all.
    bool unplugged = false;
    bool suspended = false;
    /// How many thousandths its clock gains.
    int clock_error = 0;
    /// Called before and after each of its frames.
    std::function<void()> before_frame{};
    std::function<void()> on_frame{};

    /// Throws if there is none yet.
    const Game& game() const;
    Slot slot() const { return game().own_slots().front(); }
    bool sees(Phase phase) const { return client.game() != nullptr && game().confirmed().phase == phase; }
    std::string failure() const { return client.link().failure().value_or(Error{}).message; }
};

class Stage {
public:
    static constexpr Address server_address{{1}, default_port};

    explicit Stage(ServerConfig config, std::uint64_t seed = 1);

    /// With no addresses in `config`, it gets the server's.
    Actor& join(ClientConfig config);
    Actor& join(std::vector<std::string> names = {"Ada"});

    /// With no goodbye, and with whatever it had under way.
    void remove(const Actor& actor);

    /// As after a crash: all that the server had in memory is gone. It keeps its key unless it is given
    /// another.
    void restart_server(std::optional<Secret> new_key = std::nullopt);

    void run(Time time);
    /// False if it has not come true within `limit`.
    [[nodiscard]] bool run_until(const std::function<bool()>& condition,
                                 Time limit = std::chrono::seconds{30});

    Time now() const { return now_; }
    Server& server() { return *server_; }
    const Arena& arena(std::size_t index = 0) const { return server_->arena(index); }
    const Round& round() const { return arena().round(); }

    /// Those of the server's events so far that are of one kind.
    template <typename Kind>
    std::vector<Kind> reported() const {
        std::vector<Kind> found;
        for (const ServerEvent& event : events) {
            if (const Kind* one = std::get_if<Kind>(&event)) {
                found.push_back(*one);
            }
        }
        return found;
    }

    Conditions conditions{.round_trip = std::chrono::milliseconds{100}};
    Time frame_time = usual_frame_time;
    bool server_stalled = false;
    std::vector<ServerEvent> events;
    /// Called after each of the server's ticks, and for each datagram that anyone sends.
    std::function<void()> on_tick;
    std::function<void(const Address& from, const Datagram&)> on_send;

private:
    void pass_a_millisecond();
    void run_server();
    void run_frame(Actor& actor);

    ServerConfig config_;
    Random random_;
    Entropy entropy_;
    Time now_{};
    std::unique_ptr<Server> server_;
    std::vector<Datagram> from_server_;
    std::list<Actor> actors_;
    std::size_t joined_ = 0;
    SurveyCache surveys_;
};

} // namespace marble
