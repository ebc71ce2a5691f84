// A network of the test's own, so that no broadcast leaves it.
#pragma once

namespace marble::test {

/// Enters a namespace, of a `kind` as for `unshare`. It returns false if the system does not allow that.
bool enter_namespace(int kind);

/// Moves this process, and all that it starts from now on, into a new network namespace in which it is
/// 192.168.77.2. It returns false, with nothing sent anywhere, if the system does not allow that.
[[nodiscard]] bool enter_private_network();

} // namespace marble::test
