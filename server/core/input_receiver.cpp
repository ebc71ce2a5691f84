#include "server/core/input_receiver.h"

#include <algorithm>

namespace marble::server {

void InputReceiver::receive(const InputBatch& batch, Tick due) {
    const std::size_t players = buffers_.size();
    if (batch.players != players || batch.inputs.empty()) {
        return;
    }
    const Tick last = batch.first_tick + Ticks{batch.inputs.size() / players - 1};
    if (last != newest_) {
        const Ticks margin =
            std::clamp(first_new_tick(batch, last) - due - lead_, -max_reported_margin, max_reported_margin);
        report_.margin = std::min(margin, report_.margin.value_or(margin));
        newest_ = last;
    }
    for (std::size_t i = 0; i < batch.inputs.size(); ++i) {
        const Tick tick = batch.first_tick + Ticks{i / players};
        buffers_[i % players].put(tick, batch.inputs[i], due);
        if (tick == last && batch.steady) {
            buffers_[i % players].promise(tick, batch.inputs[i]);
        }
    }
}

std::optional<Input> InputReceiver::take(std::size_t player, Tick tick, bool playing) {
    const auto [input, guesses] = buffers_[player].take(tick);
    if (!playing || !buffers_[player].flowing()) {
        return std::nullopt;
    }
    ++report_.ticks_played;
    report_.ticks_guessed = static_cast<std::uint8_t>(report_.ticks_guessed + guesses);
    return input;
}

InputReport InputReceiver::take_report(Tick tick) {
    InputReport report = report_;
    report.newest = std::clamp(newest_ - tick, -max_reported_margin, max_reported_margin);
    report_.margin.reset();
    return report;
}

/// Returns the oldest tick of the batch that tells the server something, and so the one that came closest to
/// late.
Tick InputReceiver::first_new_tick(const InputBatch& batch, Tick last) const {
    const std::size_t players = buffers_.size();
    Tick tick =
        batch.first_tick + std::clamp(newest_.next() - batch.first_tick, Ticks{}, last - batch.first_tick);
    const auto was_promised = [&](Tick at) {
        const std::size_t first = static_cast<std::size_t>((at - batch.first_tick).count()) * players;
        for (std::size_t player = 0; player < players; ++player) {
            if (!buffers_[player].was_promised(at, batch.inputs[first + player])) {
                return false;
            }
        }
        return true;
    };
    // Stopping two short of the end gives the margin that a change of input would have had.
    while (last - tick > Ticks{2} && was_promised(tick)) {
        tick = tick.next();
    }
    return tick;
}

} // namespace marble::server
