// Packs the input that a server relays: for each of some players, their input for a few ticks in a row.
#pragma once

#include "common/base/inplace_vector.h"
#include "common/net/bit_stream.h"
#include "common/rules/round.h"

#include <array>
#include <optional>
#include <vector>

namespace marble::inline net {

// A run lies within these distances from the tick at which it is sent.
inline constexpr Ticks max_run_behind{6};
inline constexpr Ticks max_run_ahead{12};
inline constexpr auto max_run_length = static_cast<std::size_t>((max_run_behind + max_run_ahead).count()) + 1;

inline constexpr std::size_t max_relay_size = 160;
using RelayBytes = InplaceVector<std::uint8_t, max_relay_size>;

struct InputRun {
    Tick last() const { return first + Ticks{inputs.size()} - Ticks{1}; }

    Slot slot = 0;
    Tick first{};
    InplaceVector<Input, max_run_length> inputs{};

    friend bool operator==(const InputRun&, const InputRun&) = default;
};

/// A run that is packed once, and then copied into the packets of many clients, whole or cut short.
class PackedRun {
public:
    void assign(const InputRun& run);

    /// Returns how many of its inputs are for ticks up to `last`.
    std::size_t length_until(Tick last) const;
    /// Returns about how many bits `RunWriter::add` writes for that many.
    std::size_t bits_for(std::size_t length) const;

private:
    friend class RunWriter;

    Slot slot_ = 0;
    Tick first_;
    Bytes bytes_;
    /// For each input, the number of bits up to its end.
    InplaceVector<std::uint16_t, max_run_length> ends_;
};

class RunWriter {
public:
    /// The writer appends to `bytes`. The reader has to know `tick`.
    RunWriter(Bytes& bytes, Tick tick) : writer_(bytes), tick_(tick) {}

    /// Adds the first `length` inputs of a run. Runs must come in the order of their slots.
    void add(const PackedRun& run, std::size_t length);
    void finish() { writer_.flag(false); }

private:
    BitWriter writer_;
    Tick tick_;
    std::int32_t next_slot_ = 0;
};

/// Returns nothing if the bytes are not what a `RunWriter` writes for runs within the limits.
std::optional<std::vector<InputRun>> unpack_runs(ByteView bytes, Tick tick);

} // namespace marble::inline net
