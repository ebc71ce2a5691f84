#include "common/net/input_packing.h"

#include "common/net/messages.h"

namespace marble {
namespace {

constexpr int usual_change_bits = 4;

/// Each input is compared with the one `stride` before it: the same player's, a tick earlier.
template <typename Coder>
void code_inputs(Coder& coder, std::vector<Input>& inputs, std::size_t stride) {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        code_input(coder, inputs[i], i >= stride ? inputs[i - stride] : Input{}, usual_change_bits);
    }
}

} // namespace

Bytes pack_inputs(std::span<const Input> inputs, std::size_t players) {
    BitWriter writer;
    writer.number(static_cast<std::int32_t>(players) - 1, 0);
    writer.number(static_cast<std::int32_t>(inputs.size() / players), 5);
    std::vector<Input> copy{inputs.begin(), inputs.end()};
    code_inputs(writer, copy, players);
    return writer.bytes();
}

bool unpack_inputs(ByteView bytes, std::vector<Input>& inputs, std::size_t& players) {
    BitReader reader{bytes};
    std::int32_t more_players = 0;
    std::int32_t ticks = 0;
    reader.number(more_players, 0);
    reader.number(ticks, 5);
    players = static_cast<std::size_t>(more_players) + 1;
    if (more_players < 0 || players > max_players_per_client || ticks < 0 || Ticks{ticks} > max_batch_ticks) {
        return false;
    }
    inputs.assign(static_cast<std::size_t>(ticks) * players, Input{});
    code_inputs(reader, inputs, players);
    return reader.read_whole();
}

} // namespace marble
