#include "common/replay/flat_state.h"

#include "common/base/random.h"
#include "common/net/archive.h"
#include "common/rules/state_fields.h"

#include <algorithm>

namespace marble::inline replay {
namespace {

constexpr std::int32_t half_px = fixed_scale / 2;
constexpr std::size_t max_row_size = 32'768;

/// Calls `number` with each value and its bounds. `round` is a copy when the row is being made.
void visit_exact(Round& round, const auto& number) {
    const auto small = [&](auto& value, std::int32_t low, std::int32_t high) {
        auto wide = static_cast<std::int32_t>(value); // NOLINT(bugprone-signed-char-misuse): input is signed
        number(wide, low, high);
        value = static_cast<std::remove_reference_t<decltype(value)>>(wide);
    };
    for (Marble& marble : round.world.marbles) {
        number(marble.position.x.units, lowest_coordinate.units, highest_coordinate.units);
        number(marble.position.y.units, lowest_coordinate.units, highest_coordinate.units);
        number(marble.velocity.x.units, -max_speed.units, max_speed.units);
        number(marble.velocity.y.units, -max_speed.units, max_speed.units);
    }
    for (Player& player : round.players) {
        small(player.input.x, -128, 127);
        small(player.input.y, -128, 127);
        small(player.input.button, 0, 1);
    }
    for (std::optional<Touch>& touch : round.touches) {
        std::int32_t by = touch ? touch->by + 1 : 0;
        std::int32_t at = touch ? touch->at.count() : 0;
        number(by, 0, static_cast<std::int32_t>(round.players.size()));
        number(at, 0, longest_phase.count());
        touch = by > 0 ? std::optional{Touch{static_cast<Slot>(by - 1), Ticks{at}}} : std::nullopt;
    }
}

Round blank(const Setup& setup) {
    return {setup.capacity, setup.map().changing_tiles(), optional_state_for(setup)};
}

} // namespace

FlatState keyframe_of(const Round& round) {
    FlatState row;
    Round copy = round;
    visit_exact(
        copy, [&](std::int32_t value, std::int32_t /*low*/, std::int32_t /*high*/) { row.push_back(value); });
    append_fields(round, row);
    return row;
}

void take_frame(const Round& round, FlatState& row) {
    row.clear();
    for (const Marble& marble : round.world.marbles) {
        row.push_back(marble.position.x.units / half_px);
        row.push_back(marble.position.y.units / half_px);
    }
    append_fields(round, row);
}

std::optional<Round> round_from_keyframe(std::span<const std::int32_t> row, const Setup& setup) {
    Round round = blank(setup);
    bool valid = true;
    visit_exact(round, [&](std::int32_t& value, std::int32_t low, std::int32_t high) {
        valid = valid && !row.empty() && row.front() >= low && row.front() <= high;
        if (valid) {
            value = row.front();
            row = row.subspan(1);
        }
    });
    return valid && set_fields(round, row) ? std::optional{std::move(round)} : std::nullopt;
}

std::optional<Round> round_from_frame(std::span<const std::int32_t> row, const Setup& setup) {
    Round round = blank(setup);
    if (row.size() < 2 * setup.marbles()) {
        return std::nullopt;
    }
    const auto coordinate = [&] {
        const std::int32_t halves =
            std::clamp(row.front(), lowest_coordinate.units / half_px, highest_coordinate.units / half_px);
        row = row.subspan(1);
        return Fixed{halves * half_px};
    };
    for (Marble& marble : round.world.marbles) {
        marble.position = {coordinate(), coordinate()};
    }
    FlatState fields = fields_of(round);
    std::copy_n(row.begin(), std::min(row.size(), fields.size()), fields.begin());
    return set_fields(round, fields) ? std::optional{std::move(round)} : std::nullopt;
}

std::uint16_t tick_check(const Round& round) {
    auto sum = static_cast<std::uint64_t>(round.phase);
    const auto add = [&](std::int32_t a, std::int32_t b) {
        sum = scramble(sum + (std::uint64_t{static_cast<std::uint32_t>(a)} << 32U) +
                       static_cast<std::uint32_t>(b));
    };
    for (Slot slot = 0; slot < round.world.marbles.size(); ++slot) {
        if (const Marble& marble = round.world.marbles[slot]; round.in_use(slot)) {
            const Player player = slot == round.ball() ? Player{} : round.players[slot];
            add(marble.position.x.units, marble.position.y.units);
            add(marble.velocity.x.units, marble.velocity.y.units);
            add(slot * 8 + static_cast<int>(marble.state), player.score);
            add(player.input.x * 2 + (player.input.button ? 1 : 0), player.input.y);
        }
    }
    return static_cast<std::uint16_t>(sum);
}

void pack_row(const FlatState& row, const FlatState& before, Bytes& bytes) {
    Writer writer{bytes};
    writer(row.size());
    std::size_t gap = 0;
    for (std::size_t at = 0; at < row.size(); ++at, ++gap) {
        if (const std::int32_t change = row[at] - (at < before.size() ? before[at] : 0); change != 0) {
            writer(gap, change);
            gap = static_cast<std::size_t>(-1);
        }
    }
}

bool unpack_row(ByteView bytes, FlatState& row) {
    Reader reader{bytes};
    row.resize(static_cast<std::size_t>(std::min<std::uint64_t>(reader.take_number(), max_row_size)));
    for (std::size_t at = 0; reader.remaining() > 0; ++at) {
        std::uint16_t gap = 0;
        std::int32_t change = 0;
        reader(gap, change);
        at += gap;
        if (at >= row.size()) {
            return false;
        }
        row[at] = static_cast<std::int32_t>(std::int64_t{row[at]} + change);
    }
    return reader.read_whole();
}

} // namespace marble::inline replay
