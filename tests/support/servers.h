// Servers for tests on virtual time.
#pragma once

#include "tools/harness/sim_harness.h"

#include <string>
#include <vector>

namespace marble::test {

using namespace client;
using namespace server;
using namespace tools;

/// Returns a config that plays the first mode of the first level, and minds no idling. It starts five seconds
/// before the tick counter wraps, so that every test crosses that.
ServerConfig config_for(const std::vector<std::string>& levels, std::size_t fill_to = 0,
                        const Rules& rules = default_rules);

/// Returns the client's chat, a line each.
std::string chat_of(const Client& client);

std::vector<std::string> names(const SimHarness& sim, std::size_t arena = 0);

std::vector<Datagram> datagrams_from(Server& server);

} // namespace marble::test
