// What a server that has the keys can say to a client.
#pragma once

#include "tests/support/hostile_server.h"

namespace marble::test {

/// Plays an input of the target `client-packets`, for callers who also want to watch the client.
void play_script(ByteView input, HostileServer& server);

} // namespace marble::test
