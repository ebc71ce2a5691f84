// A party of friends in a private arena, on virtual time.
#pragma once

#include "tests/support/servers.h"

#include <gtest/gtest.h>

namespace marble::test {

/// Returns a race in which whoever steers right is home within two seconds. Its start is `distance` tiles
/// from the exit.
std::string dash_level(const std::string& name, int distance = 3);
/// A pitch on which nobody scores unless they mean to.
inline constexpr const char* small_pitch =
    "#########\n[1_____2]\n[1__B__2]\n[1_____2]\n#########\n@600@Pitch@";

class Party : public testing::Test {
protected:
    static constexpr const char* code = "BCDFGH";

    /// The arena plays all the modes of `levels`.
    explicit Party(const std::vector<std::string>& levels, std::size_t fill_to = 0);

    /// Joins with an identity that follows from the first name, and waits until they are in or turned away.
    SimClient& join(const std::vector<std::string>& names, const ArenaChoice& arena = {code, true});
    SimClient& join(const char* name) { return join(std::vector<std::string>{name}); }
    void leave(SimClient& sim_client);
    /// Sends a request, and waits long enough for its effects to show.
    void ask(SimClient& sim_client, Request request);
    void control(SimClient& sim_client, ControlMatch::Action action);
    void ready(SimClient& sim_client);
    [[nodiscard]] bool reaches(const SimClient& sim_client, Stage stage);

    static const MatchState& match(const SimClient& sim_client) { return sim_client.client.room().match(); }
    /// Returns the party's arena, which comes after the public one.
    const Arena& arena() const { return sim.arena(1); }

    ServerConfig config;
    SimHarness sim{config};
};

} // namespace marble::test
