#include "server/core/session.h"

#include "common/net/snapshot_parts.h"
#include "common/net/wire.h"
#include "common/text/names.h"

namespace marble {
namespace {

using namespace std::chrono_literals;

/// About 450 kB/s.
constexpr int max_chunks_per_tick = 4;
constexpr Time assumed_round_trip = 200ms;
constexpr std::uint64_t longest_counted_gap = 32;

} // namespace

Session::Session(const Visitor& visitor, Tag tag, const Datagram& first, Seats seats, Tick due,
                 const Entropy& entropy, Time now)
    : channel_(visitor.channel), identity_(visitor.identity), tag_(tag), seats_(std::move(seats)),
      entropy_(entropy), peer_(first.peer), local_(first.local), last_heard_(now), due_(due),
      inputs_(seats_.slots.size()) {}

std::optional<Request> Session::receive(const Datagram& datagram, Time now, Outbox& out) {
    const std::uint64_t expected = channel_.expected();
    const auto opened = channel_.open(datagram.bytes);
    auto packet = opened ? decode<ClientPacket>(opened->packet) : std::nullopt;
    out.counters.packets_arrived += opened ? 1U : 0U;
    // A client picks its own numbers, and must not be able to make the whole server look lossy.
    out.counters.packets_expected += std::min(channel_.expected() - expected, longest_counted_gap);
    if (!opened || !packet) {
        out.counters.refuse(opened ? Refusal::Malformed : Refusal::NotAuthentic);
        return std::nullopt;
    }
    last_heard_ = now;
    said_goodbye_ = said_goodbye_ || std::holds_alternative<Goodbye>(packet->body);
    if (datagram.peer != peer_ && (opened->newest || std::holds_alternative<AddressProbe>(packet->body))) {
        follow_move(datagram, *packet, now, out);
    }
    // A packet that was overtaken says nothing that the later one has not.
    if (const auto* update = std::get_if<ClientUpdate>(&packet->body); update != nullptr && opened->newest) {
        round_trip_.heard(packet->stamps, now);
        reliable_.acknowledge(packet->ack);
        inputs_.receive(update->batch, due_);
        standing_ = {update->round, update->level, update->snapshot};
    }
    auto* request = std::get_if<NumberedRequest>(&packet->body);
    if (request == nullptr) {
        return std::nullopt;
    }
    const bool repeated = request->number != last_request_ + 1;
    last_request_ += repeated ? 0 : 1;
    out.datagrams.push_back({peer_, seal(Receipt{last_request_}, now, out), local_});
    return repeated ? std::nullopt : std::optional{std::move(request->request)};
}

void Session::whisper(std::string_view text) {
    if (reliable_.backlog() < chunk_window) {
        tell(shared(ChatLine{no_tag, "", clean_name(text, max_line_bytes / 4)}));
    }
}

void Session::steer(Arena& arena, Time now) {
    const Tick tick = arena.round().tick.next();
    due_ = tick.next();
    const auto ping = std::chrono::round<std::chrono::milliseconds>(round_trip_.estimate().value_or(Time{}));
    const bool playing = standing_.round == arena.round_number() && standing_.level == LevelState::Loaded;
    for (std::size_t player = 0; player < seats_.slots.size(); ++player) {
        const Slot slot = seats_.slots[player];
        arena.set_connection(slot, ping, is_away(now));
        if (const auto input = inputs_.take(player, tick, playing && !is_away(now))) {
            arena.steer(slot, *input, inputs_.upcoming(player, tick));
        }
    }
}

void Session::send_snapshot(Tick tick, ByteView encoded, Time now, Outbox& out) {
    const InputReport report = inputs_.take_report(tick);
    for (std::size_t index = 0; index < count_parts(encoded); ++index) {
        out.datagrams.push_back({peer_, seal(part_of(encoded, index, tick, report), now, out), local_});
    }
}

void Session::send_reliable(Time now, Outbox& out) {
    if (replay_ && up_to_date()) {
        queue_replay_portion();
    }
    if (up_to_date()) {
        return;
    }
    const Time resend_after =
        round_trip_.estimate().value_or(assumed_round_trip) + round_trip_.jitter() * 2 + 50ms;
    for (int count = 0; count < max_chunks_per_tick; ++count) {
        if (const auto chunk = reliable_.next_due(now, resend_after)) {
            out.datagrams.push_back({peer_, seal(*chunk, now, out), local_});
        }
    }
}

void Session::send_goodbye(const Goodbye& goodbye, Time now, Outbox& out) {
    for (int copy = 0; copy < Goodbye::copies; ++copy) {
        out.datagrams.push_back({peer_, seal(goodbye, now, out), local_});
    }
}

std::optional<std::string_view> Session::ended(Time now) const {
    if (said_goodbye_) {
        return "quit";
    }
    return now - last_heard_ > seat_kept_for ? std::optional{"timed_out"} : std::nullopt;
}

/// Input from a new address counts at once. Snapshots follow only when a probe has come back from there, or a
/// client could aim them at someone else by forging its sender.
void Session::follow_move(const Datagram& datagram, const ClientPacket& packet, Time now, Outbox& out) {
    if (const auto* probe = std::get_if<AddressProbe>(&packet.body)) {
        if (move_ && move_->to == datagram.peer && move_->token == probe->token) {
            peer_ = datagram.peer;
            local_ = datagram.local;
            move_.reset();
        }
        return;
    }
    const Move move = move_ && move_->to == datagram.peer
                          ? *move_
                          : Move{datagram.peer, static_cast<std::uint32_t>(entropy_.number())};
    move_ = move;
    out.datagrams.push_back({datagram.peer, seal(AddressProbe{move.token}, now, out), datagram.local});
}

void Session::queue_replay_portion() {
    const ByteView rest = ByteView{*replay_}.subspan(replay_sent_);
    const ByteView portion = rest.first(std::min(rest.size(), max_replay_portion));
    tell(shared(ReplayPortion{replay_sent_, replay_->size(), {portion.begin(), portion.end()}}));
    replay_sent_ += portion.size();
    if (replay_sent_ == replay_->size()) {
        replay_.reset();
        replay_sent_ = 0;
    }
}

template <typename Body>
DatagramBytes Session::seal(const Body& body, Time now, Outbox& out) {
    out.scratch.clear();
    out.scratch.reserve(max_datagram_size);
    encode(ServerPacket{round_trip_.stamp(now), body}, out.scratch);
    return channel_.seal(out.scratch);
}

} // namespace marble
