#include "tests/fuzz/targets.h"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

namespace marble::test {

FuzzTarget server_datagrams_target();
FuzzTarget server_packets_target();
FuzzTarget client_datagrams_target();
FuzzTarget client_packets_target();
FuzzTarget level_target();
FuzzTarget replay_target();
FuzzTarget config_target();
FuzzTarget console_target();
FuzzTarget webrtc_target();
FuzzTarget link_target();
FuzzTarget messages_target();
FuzzTarget stun_target();
FuzzTarget tour_target();

std::span<const FuzzTarget> fuzz_targets() {
    static const std::array targets{server_datagrams_target(),
                                    server_packets_target(),
                                    client_datagrams_target(),
                                    client_packets_target(),
                                    level_target(),
                                    replay_target(),
                                    config_target(),
                                    console_target(),
                                    webrtc_target(),
                                    link_target(),
                                    messages_target(),
                                    stun_target(),
                                    tour_target()};
    return targets;
}

const FuzzTarget& fuzz_target(std::string_view name) {
    const auto found = std::ranges::find(fuzz_targets(), name, &FuzzTarget::name);
    return found != fuzz_targets().end()
               ? *found
               : throw std::invalid_argument{"there is no target " + std::string{name}};
}

} // namespace marble::test
