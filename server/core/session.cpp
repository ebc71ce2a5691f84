#include "server/core/session.h"

#include "common/net/snapshot_parts.h"
#include "common/net/wire.h"

#include <algorithm>

namespace marble {
namespace {

using namespace std::chrono_literals;

/// About 450 kB/s.
constexpr int max_chunks_per_tick = 4;
constexpr Time assumed_round_trip = 200ms;
/// UDP may lose any one of them.
constexpr int goodbye_copies = 3;

} // namespace

Session::Session(SessionId id, const Datagram& first, std::size_t arena, std::vector<Slot> slots, Time now)
    : id_(id), peer_(first.peer), local_(first.local), arena_(arena), slots_(std::move(slots)),
      last_heard_(now), inputs_(slots_.size()) {
    tell(std::make_shared<const Bytes>(encode(ReliableMessage{Welcome{slots_}})));
}

void Session::receive(const ClientPacket& packet, Tick due, Time now) {
    if (static_cast<std::int32_t>(packet.number - last_packet_) <= 0) {
        return;
    }
    last_packet_ = packet.number;
    last_heard_ = now;
    round_trip_.heard(packet.stamps, now);
    reliable_.acknowledge(packet.ack);
    if (const auto* batch = std::get_if<InputBatch>(&packet.body)) {
        receive(*batch, due);
    } else {
        said_goodbye_ = true;
    }
}

void Session::receive(const InputBatch& batch, Tick due) {
    loaded_round_ = batch.round;
    if (batch.inputs.empty() || batch.inputs.size() % slots_.size() != 0) {
        return;
    }
    Tick last = batch.first_tick;
    for (std::size_t i = 0; i < batch.inputs.size(); ++i) {
        last = batch.first_tick + Ticks{i / slots_.size()};
        inputs_[i % slots_.size()].put(last, batch.inputs[i], due);
    }
    // The margin is that of the oldest input that is news, since that is the one that came closest to late.
    const Tick oldest_news = batch.first_tick + std::clamp(report_.newest.next() - batch.first_tick, Ticks{},
                                                           last - batch.first_tick);
    const Ticks margin = std::clamp(oldest_news - due, -max_reported_margin, max_reported_margin);
    if (last != report_.newest) {
        report_.margin = std::min(margin, report_.margin.value_or(margin));
    }
    report_.newest = last;
}

void Session::steer(Arena& arena) {
    const Time ping = round_trip_.estimate().value_or(Time{});
    for (std::size_t player = 0; player < slots_.size(); ++player) {
        const auto [input, guessed] = inputs_[player].take(arena.round().tick.next());
        arena.set_ping(slots_[player], std::chrono::round<std::chrono::milliseconds>(ping));
        if (loaded_round_ == arena.round_number() && inputs_[player].flowing()) {
            arena.steer(slots_[player], input);
            ++report_.ticks_played;
            report_.ticks_guessed += guessed ? 1 : 0;
        }
    }
}

void Session::send_snapshot(Tick tick, ByteView encoded, Time now, std::vector<Datagram>& out) {
    for (SnapshotPart& part : split_snapshot(tick, encoded, report_)) {
        send(std::move(part), now, out);
    }
    report_.margin.reset();
}

void Session::send_reliable(Time now, std::vector<Datagram>& out) {
    const Time resend_after = round_trip_.estimate().value_or(assumed_round_trip) * 5 / 4 + 50ms;
    for (int count = 0; count < max_chunks_per_tick; ++count) {
        if (auto chunk = reliable_.next_due(now, resend_after)) {
            send(std::move(*chunk), now, out);
        }
    }
}

void Session::send_goodbye(Time now, std::vector<Datagram>& out) {
    for (int copy = 0; copy < goodbye_copies; ++copy) {
        send(Goodbye{}, now, out);
    }
}

std::optional<std::string_view> Session::ended(Time now) const {
    if (said_goodbye_) {
        return "left";
    }
    return now - last_heard_ > silence_limit ? std::optional{"timed out"} : std::nullopt;
}

void Session::send(decltype(ServerPacket::body) body, Time now, std::vector<Datagram>& out) {
    out.push_back(
        {peer_, encode(InSession<ServerPacket>{id_, {round_trip_.stamp(now), std::move(body)}}), local_});
}

} // namespace marble
