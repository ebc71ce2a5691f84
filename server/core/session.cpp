#include "server/core/session.h"

#include "common/net/snapshot_fragments.h"
#include "common/net/wire.h"
#include "common/text/names.h"

namespace marble::server {
namespace {

using namespace std::chrono_literals;

/// About 450 kB/s.
constexpr int max_fragments_per_tick = 4;
constexpr std::uint64_t longest_counted_gap = 32;

} // namespace

Session::Session(const PendingClient& pending, PlayerId player_id, const Datagram& first,
                 SeatAssignment seats, Tick due, const Csprng& csprng, Time now)
    : channel_(pending.channel), identity_(pending.identity), player_id_(player_id), seats_(std::move(seats)),
      csprng_(csprng), peer_(first.peer), local_(first.local), last_heard_(now), due_(due),
      inputs_(seats_.slots.size()) {}

std::vector<Request> Session::receive(const Datagram& datagram, Time now, Outbox& out) {
    const std::uint64_t expected = channel_.expected();
    const auto opened = channel_.open(datagram.bytes);
    auto packet = opened ? decode<ClientPacket>(opened->packet) : std::nullopt;
    if (opened) {
        ++out.counters.packets_arrived;
    }
    // A client picks its own numbers, and must not be able to make the whole server look lossy.
    out.counters.packets_expected += std::min(channel_.expected() - expected, longest_counted_gap);
    if (!opened || !packet) {
        out.counters.count_drop(opened ? DropReason::Malformed : DropReason::NotAuthentic);
        return {};
    }
    last_heard_ = now;
    has_disconnected_ = has_disconnected_ || std::holds_alternative<Disconnect>(packet->body);
    if (datagram.peer != peer_ && (opened->newest || std::holds_alternative<PathChallenge>(packet->body))) {
        validate_path(datagram, *packet, now, out);
    }
    // A packet that was overtaken says nothing that the later one has not.
    if (const auto* update = std::get_if<ClientUpdate>(&packet->body); update != nullptr && opened->newest) {
        rtt_.on_timestamps(packet->timestamps, now);
        reliable_.acknowledge(packet->ack);
        inputs_.receive(update->batch, due_);
        acked_ = {update->round, update->level, update->snapshot};
    }
    std::vector<Request> requests;
    if (const auto* fragment = std::get_if<ReliableFragment>(&packet->body)) {
        const auto complete = requests_.receive(*fragment, max_request_bytes);
        if (!complete) {
            // The channel cannot go on after a message that is too large.
            has_disconnected_ = true;
            out.counters.count_drop(DropReason::Malformed);
            return {};
        }
        for (const Bytes& bytes : *complete) {
            if (auto request = decode<Request>(bytes)) {
                requests.push_back(std::move(*request));
            } else {
                out.counters.count_drop(DropReason::Malformed);
            }
        }
        out.datagrams.push_back({peer_, seal(requests_.ack(), now, out), local_});
    }
    return requests;
}

void Session::send_unless_behind(const ReliableMessage& message) {
    if (reliable_.backlog() < fragment_window) {
        send_reliable(shared(message));
    }
}

void Session::send_notice(std::string_view text) {
    send_unless_behind(ChatLine{no_player, "", sanitize_text(text, max_line_bytes / 4)});
}

void Session::apply_input(Arena& arena, Time now) {
    const Tick tick = arena.clock().next();
    due_ = tick.next();
    const auto ping = std::chrono::round<std::chrono::milliseconds>(rtt_.estimate().value_or(Time{}));
    if (acked_.round == arena.round_number() && acked_.level == LevelState::Loaded) {
        loaded_round_ = acked_.round;
    }
    const bool playing = loaded_round_ == arena.round_number();
    for (std::size_t player = 0; player < seats_.slots.size(); ++player) {
        const Slot slot = seats_.slots[player];
        arena.set_connection(slot, ping, is_away(now));
        if (const auto input = inputs_.take(player, tick, playing && !is_away(now))) {
            arena.set_input(slot, *input, inputs_.buffer(player).upcoming(tick));
        }
    }
}

Tick Session::committed_until(Tick played) const {
    Tick until = played + max_run_ahead;
    for (std::size_t player = 0; player < seats_.slots.size(); ++player) {
        Tick tick = played;
        while (tick < until && waiting_input(player, tick.next())) {
            tick = tick.next();
        }
        until = tick;
    }
    return until;
}

void Session::send_state(Tick tick, ByteView snapshot, ByteView runs, Time now, Outbox& out) {
    const InputReport report = snapshot.empty() ? InputReport{} : inputs_.take_report(tick);
    for (std::size_t index = 0; index < count_fragments(snapshot); ++index) {
        SnapshotFragment fragment = fragment_of(snapshot, index, tick, report);
        if (fragment.bytes.size() + runs.size() < max_fragment_size) {
            fragment.runs = std::exchange(runs, {});
        }
        out.datagrams.push_back({peer_, seal(fragment, now, out), local_});
    }
    if (!runs.empty()) {
        out.datagrams.push_back({peer_, seal(InputRelay{tick, runs}, now, out), local_});
    }
}

void Session::flush_reliable(Time now, Outbox& out) {
    if (replay_ && up_to_date()) {
        queue_replay_chunk();
    }
    if (up_to_date()) {
        return;
    }
    for (int count = 0; count < max_fragments_per_tick; ++count) {
        if (const auto fragment = reliable_.next_due(now, rtt_.resend_timeout())) {
            out.datagrams.push_back({peer_, seal(*fragment, now, out), local_});
        }
    }
}

void Session::send_disconnect(const Disconnect& disconnect, Time now, Outbox& out) {
    for (int copy = 0; copy < Disconnect::copies; ++copy) {
        out.datagrams.push_back({peer_, seal(disconnect, now, out), local_});
    }
}

std::optional<std::string_view> Session::ended(Time now) const {
    if (has_disconnected_) {
        return "quit";
    }
    return now - last_heard_ > seat_kept_for ? std::optional{"timed_out"} : std::nullopt;
}

/// Handles connection migration. Input from a new address counts at once. Snapshots follow only when a path
/// challenge has come back from there, or a client could aim them at someone else by spoofing its sender.
void Session::validate_path(const Datagram& datagram, const ClientPacket& packet, Time now, Outbox& out) {
    if (const auto* challenge = std::get_if<PathChallenge>(&packet.body)) {
        if (migration_ && migration_->to == datagram.peer && migration_->token == challenge->token) {
            peer_ = datagram.peer;
            local_ = datagram.local;
            migration_.reset();
        }
        return;
    }
    const Migration migration = migration_ && migration_->to == datagram.peer
                                    ? *migration_
                                    : Migration{datagram.peer, static_cast<std::uint32_t>(csprng_.number())};
    migration_ = migration;
    out.datagrams.push_back({datagram.peer, seal(PathChallenge{migration.token}, now, out), datagram.local});
}

void Session::queue_replay_chunk() {
    const ByteView rest = ByteView{*replay_}.subspan(replay_sent_);
    const ByteView chunk = rest.first(std::min(rest.size(), max_replay_chunk));
    send_reliable(shared(ReplayChunk{replay_sent_, replay_->size(), {chunk.begin(), chunk.end()}}));
    replay_sent_ += chunk.size();
    if (replay_sent_ == replay_->size()) {
        replay_.reset();
        replay_sent_ = 0;
    }
}

template <typename Body>
DatagramBytes Session::seal(const Body& body, Time now, Outbox& out) {
    out.scratch.clear();
    out.scratch.reserve(max_datagram_size);
    encode(ServerPacket{rtt_.stamp(now), body}, out.scratch);
    return channel_.seal(out.scratch);
}

} // namespace marble::server
