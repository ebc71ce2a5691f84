#include "server/core/input_relayer.h"

#include <algorithm>

namespace marble::server {
namespace {

constexpr Ticks planning_interval{25};
/// No more of a ping than this is believed, which bounds what a faked one gains.
constexpr Ticks max_in_flight{8};
/// A rival that is further away can hardly reach the client's marble before the next snapshot has come.
constexpr Fixed relay_range = 280_px;

/// Returns the time between two relays. With few players a packet is small enough to go in every tick.
Ticks relay_interval(std::size_t players) {
    return Ticks{players <= 8 ? 1 : 2};
}

/// Returns how many bits of runs go into one packet. The nearest rivals get them.
std::size_t bit_budget(std::size_t players) {
    return 8 * (64 + players * 5 / 8);
}

/// Returns the last tick of which a client may be told. By its ping, it has already sent its own input for
/// that tick, so it cannot answer what it reads.
Tick last_tick_for(const Session& session, Tick now) {
    const Ticks in_flight = std::chrono::ceil<Ticks>(session.ping().value_or(Time{}));
    return session.committed_until(now) + std::min(in_flight, max_in_flight);
}

} // namespace

void InputRelayer::capture(const Arena& arena, std::span<Session* const> sessions, bool with_snapshot,
                           RelayBudget& budget, Time now) {
    const Tick tick = arena.clock();
    if (tick.count % planning_interval.count() == 0) {
        plan(arena, sessions, now);
    }
    const bool is_granted = budget.take(clients_wanting_);
    for (Session* session : sessions) {
        session->set_lead(is_granted ? session->relay_plan.lead : Ticks{});
    }
    is_due_ = false;
    if (clients_wanting_ == 0) {
        sources_.clear();
        return;
    }
    const Round& round = arena.round();
    if (sources_.size() != round.players.size()) {
        sources_.assign(round.players.size(), {.sent_until = {tick, tick}});
    }
    for (Slot slot = 0; slot < sources_.size(); ++slot) {
        sources_[slot].played[tick.count % history_size] = round.players[slot].input;
    }
    ++quiet_for_;
    if (with_snapshot || quiet_for_ >= relay_interval(round.count_players())) {
        quiet_for_ = {};
        is_due_ = is_granted && round.in_motion() && !arena.is_paused();
    }
    if (is_due_) {
        pack_runs(arena, sessions, with_snapshot);
    }
}

ByteView InputRelayer::runs_for(const Arena& arena, const Session& session) {
    if (!is_due_ || !session.relay_plan.wants_relay) {
        return {};
    }
    const std::vector<Marble>& marbles = arena.round().world.marbles;
    const std::vector<Slot>& own_slots = session.seats().slots;
    // Each entry is a squared distance with a slot in its lowest byte.
    InplaceVector<std::int64_t, max_players> near;
    for (Slot slot = 0; slot < sources_.size(); ++slot) {
        if (sources_[slot].run.inputs.empty() || std::ranges::count(own_slots, slot) > 0) {
            continue;
        }
        std::int64_t least = squared(relay_range);
        for (const Slot own : own_slots) {
            if (is_steered(arena.round(), own)) {
                least = std::min(least, squared(marbles[slot].position - marbles[own].position));
            }
        }
        if (least < squared(relay_range)) {
            near.push_back(least * 256 + slot);
        }
    }
    std::ranges::sort(near);

    const Tick last = last_tick_for(session, arena.clock());
    const std::size_t budget = bit_budget(arena.round().count_players());
    std::array<std::uint8_t, max_players> lengths{};
    std::size_t bits = 0;
    for (const std::int64_t entry : near) {
        const auto slot = static_cast<Slot>(entry % 256);
        if (const std::size_t length = sources_[slot].packed.length_until(last); length > 0) {
            bits += sources_[slot].packed.bits_for(length);
            lengths[slot] = static_cast<std::uint8_t>(bits <= budget ? length : 0);
        }
    }

    bytes_.clear();
    bytes_.reserve(2 * max_relay_size);
    RunWriter writer{bytes_, arena.clock()};
    for (Slot slot = 0; slot < sources_.size(); ++slot) {
        if (lengths[slot] > 0) {
            writer.add(sources_[slot].packed, lengths[slot]);
        }
    }
    if (bytes_.empty()) {
        return {};
    }
    writer.finish();
    return bytes_.size() <= max_relay_size ? ByteView{bytes_} : ByteView{};
}

void InputRelayer::plan(const Arena& arena, std::span<Session* const> sessions, Time now) {
    const auto count_playing = [&](const Session& session) {
        const auto plays = [&](Slot slot) { return arena.round().in_use(slot); };
        return session.is_away(now)
                   ? 0
                   : static_cast<std::size_t>(std::ranges::count_if(session.seats().slots, plays));
    };
    RoomLatency room{.marbles = arena.round().count_players()};
    for (const Session* session : sessions) {
        if (const std::size_t playing = count_playing(*session); playing > 0) {
            room.people += playing;
            room.slowest_ping = std::max(room.slowest_ping, session->ping().value_or(Time{}));
        }
    }
    clients_wanting_ = 0;
    for (Session* session : sessions) {
        session->relay_plan =
            count_playing(*session) > 0 ? plan_relay(session->ping().value_or(Time{}), room) : RelayPlan{};
        clients_wanting_ += session->relay_plan.wants_relay ? 1 : 0;
    }
}

void InputRelayer::pack_runs(const Arena& arena, std::span<Session* const> sessions, bool with_snapshot) {
    const Tick tick = arena.clock();
    // A snapshot makes all input up to its tick needless, and its runs are whole, which mends any loss.
    for (Slot slot = 0; slot < sources_.size(); ++slot) {
        Source& source = sources_[slot];
        const Ticks unsent = std::clamp(source.sent_until[0].next() - tick, -max_run_behind, max_run_ahead);
        source.run = {slot, with_snapshot ? tick.next() : tick + unsent};
        for (Tick at = source.run.first; at <= tick; at = at.next()) {
            source.run.inputs.push_back(source.played[at.count % history_size]);
        }
    }
    for (const Session* session : sessions) {
        for (std::size_t player = 0; player < session->seats().slots.size(); ++player) {
            InputRun& run = sources_[session->seats().slots[player]].run;
            for (Tick at = run.last().next(); at <= tick + max_run_ahead; at = at.next()) {
                const std::optional<Input> input = session->waiting_input(player, at);
                if (!input) {
                    break;
                }
                run.inputs.push_back(*input);
            }
        }
    }
    for (Source& source : sources_) {
        source.sent_until = {source.sent_until[1], source.run.last()};
        if (!is_steered(arena.round(), source.run.slot)) {
            source.run.inputs.clear();
        } else {
            source.packed.assign(source.run);
        }
    }
}

} // namespace marble::server
