#include "common/net/input_runs.h"

#include "common/net/input_packing.h"

#include <algorithm>

namespace marble::inline net {
namespace {

constexpr int usual_offset_bits = 2;
constexpr int usual_length_bits = 2;
/// Lengths are written as their difference from this.
constexpr std::int32_t usual_length = 4;
constexpr std::size_t usual_header_bits = 11;

/// Each input is compared with the one before it, and the first with none.
template <typename Coder>
void code_run_input(Coder& coder, InputRun& run, std::size_t number) {
    code_input(coder, run.inputs[number], number > 0 ? run.inputs[number - 1] : Input{}, number > 0 ? 4 : 7);
}

} // namespace

void PackedRun::assign(const InputRun& run) {
    slot_ = run.slot;
    first_ = run.first;
    bytes_.clear();
    bytes_.reserve(max_relay_size);
    ends_.clear();
    BitWriter writer{bytes_};
    InputRun copy = run;
    for (std::size_t number = 0; number < run.inputs.size(); ++number) {
        code_run_input(writer, copy, number);
        ends_.push_back(static_cast<std::uint16_t>(writer.bit_count()));
    }
}

std::size_t PackedRun::length_until(Tick last) const {
    return static_cast<std::size_t>(std::clamp(last.next() - first_, Ticks{}, Ticks{ends_.size()}).count());
}

std::size_t PackedRun::bits_for(std::size_t length) const {
    return usual_header_bits + ends_[length - 1];
}

void RunWriter::add(const PackedRun& run, std::size_t length) {
    writer_.flag(true);
    writer_.number(run.slot_ - next_slot_, 0);
    writer_.number((run.first_ - tick_).count(), usual_offset_bits);
    writer_.number(static_cast<std::int32_t>(length) - usual_length, usual_length_bits);
    writer_.append(run.bytes_, run.ends_[length - 1]);
    next_slot_ = run.slot_ + 1;
}

std::optional<std::vector<InputRun>> unpack_runs(ByteView bytes, Tick tick) {
    BitReader reader{bytes};
    std::vector<InputRun> runs;
    bool more = false;
    for (reader.flag(more); more; reader.flag(more)) {
        std::int32_t gap = 0;
        std::int32_t offset = 0;
        std::int32_t length = 0;
        reader.number(gap, 0);
        reader.number(offset, usual_offset_bits);
        reader.number(length, usual_length_bits);
        length += usual_length;
        const std::int32_t slot = gap + (runs.empty() ? 0 : runs.back().slot + 1);
        if (gap < 0 || slot >= std::int32_t{max_players} || length < 1 || Ticks{offset} < -max_run_behind ||
            Ticks{offset + length - 1} > max_run_ahead) {
            return std::nullopt;
        }
        InputRun& run = runs.emplace_back(InputRun{static_cast<Slot>(slot), tick + Ticks{offset}});
        run.inputs.resize(static_cast<std::size_t>(length));
        for (std::size_t number = 0; number < run.inputs.size(); ++number) {
            code_run_input(reader, run, number);
        }
    }
    return reader.read_whole() ? std::optional{std::move(runs)} : std::nullopt;
}

} // namespace marble::inline net
