// Packs input as changes from the input before: one bit if there is none, and about twelve for a moving
// stick.
#pragma once

#include "common/net/bit_stream.h"
#include "common/sim/input.h"

namespace marble::inline net {

template <typename Coder>
void code_input(Coder& coder, Input& input, Input before, int usual_bits) {
    bool changed = input != before;
    coder.flag(changed);
    std::int32_t x = changed ? input.x - before.x : 0;
    std::int32_t y = changed ? input.y - before.y : 0;
    bool button = changed ? input.button : before.button;
    if (changed) {
        coder.number(x, usual_bits);
        coder.number(y, usual_bits);
        coder.flag(button);
    }
    input = {static_cast<std::int8_t>(before.x + x), static_cast<std::int8_t>(before.y + y), button};
}

struct InputBatch;

/// Packs the batch's `players` and `inputs`.
Bytes pack_inputs(const InputBatch& batch);

/// Returns false if the bytes are not what `pack_inputs` writes for a batch within the limits.
bool unpack_inputs(ByteView bytes, InputBatch& batch);

} // namespace marble::inline net
