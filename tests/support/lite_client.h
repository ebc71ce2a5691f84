// A client that costs next to nothing, for crowds of thousands. To the server it is a real one: it shakes
// hands, fetches levels, keeps its clock and moves its stick in every frame. But it does not read snapshots.
#pragma once

#include "client/core/client_clock.h"
#include "client/core/connection.h"
#include "client/core/input_history.h"
#include "common/base/random.h"
#include "common/net/reliable_channel.h"

#include <optional>

namespace marble::test {

using namespace client;

class LiteClient {
public:
    /// The same `number` gives the same identity and the same steering.
    LiteClient(const Address& server, std::uint64_t number, Time now, const ArenaChoice& arena = {});

    /// The client acts as if the datagram had taken `added_ping` longer, which the server then measures.
    void receive(const Datagram& datagram, Time now, Time added_ping = {});
    /// Runs one frame.
    void update(Time now);
    void leave(Time now) { connection_.send(Disconnect{}, {}, now); }
    std::vector<Datagram> take_datagrams() { return connection_.take_datagrams(); }

    /// Returns true once it has the level, and the server is sending snapshots.
    bool is_playing() const {
        return update_.snapshot && update_.level == LevelState::Loaded && !connection_.failure();
    }

private:
    void on_message(const ReliableMessage& message);
    void sync_clock(const SnapshotFragment& fragment, Time now);

    Connection connection_;
    Random random_;
    ReliableReceiver reliable_;
    ClientUpdate update_;
    Digest level_{};
    std::optional<ClientClock> clock_;
    std::optional<InputHistory> input_history_;
    Input stick_;
};

} // namespace marble::test
