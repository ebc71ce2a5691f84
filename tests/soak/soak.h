// Hours of play on virtual time, with people coming, going and voting, reloads, and a network that goes from
// perfect to dreadful. The same seed gives the same story.
#pragma once

#include "common/net/datagram.h"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace marble::test {

struct SoakReport {
    /// Each fault has the time at which it happened. It is a desync, a stuck round or client, or a replay
    /// that does not verify.
    std::vector<std::string> faults;
    /// How often each thing happened.
    std::map<std::string, std::uint64_t> counts;
    /// The mean size of the heap, of the server and the clients together, in each eighth of the time.
    std::vector<std::int64_t> heap_bytes;
};

SoakReport soak(Time length, std::uint64_t seed);

} // namespace marble::test
