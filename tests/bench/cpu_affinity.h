// Keeps a server on one core, and its load on the others.
#pragma once

namespace marble::test {

enum class Core { Server, Load };

/// Pins the calling thread, and all that it starts from then on. With one core it does nothing.
void move_to(Core core);

} // namespace marble::test
