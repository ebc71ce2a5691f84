// A stand-in for the Agones SDK's sidecar, written from the documentation of its REST API.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace marble {

class StandInAgones {
public:
    /// On loopback. It is listening when this returns.
    explicit StandInAgones(std::uint16_t port);
    ~StandInAgones();

    /// The paths of the valid calls that asked for a state, in order.
    std::vector<std::string> calls() const;
    int health_pings() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace marble
