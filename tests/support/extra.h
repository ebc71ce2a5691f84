// A client that costs next to nothing, for crowds of thousands. To the server it is a real one: it shakes
// hands, fetches levels, keeps its clock and moves its stick in every frame. But it does not read snapshots.
#pragma once

#include "client/core/input_clock.h"
#include "client/core/input_log.h"
#include "client/core/link.h"
#include "common/base/random.h"
#include "common/net/reliable.h"

#include <optional>

namespace marble {

class Extra {
public:
    /// The same `number` gives the same identity and the same steering.
    Extra(const Address& server, std::uint64_t number, Time now, const ArenaChoice& arena = {});

    void receive(const Datagram& datagram, Time now);
    /// Once per frame.
    void update(Time now);
    void leave(Time now) { link_.send(Goodbye{}, {}, now); }
    std::vector<Datagram> take_datagrams() { return link_.take_datagrams(); }

    /// It has the level, and the server is sending snapshots.
    bool is_playing() const {
        return update_.snapshot && update_.level == LevelState::Loaded && !link_.failure();
    }

private:
    void learn(const ReliableMessage& message);
    void keep_time(const SnapshotPart& part, Time now);

    Link link_;
    Random random_;
    ReliableReceiver reliable_;
    ClientUpdate update_;
    Digest level_{};
    std::optional<InputClock> clock_;
    std::optional<InputLog> log_;
    Input stick_;
};

} // namespace marble
