// Counts what the calling thread does with the heap. Linking it replaces the global `operator new`.
#pragma once

#include <cstdint>

namespace marble::test {

struct HeapUse {
    std::int64_t allocations = 0;
    /// The bytes that were allocated and not freed.
    std::int64_t bytes = 0;
};

HeapUse heap_use();

} // namespace marble::test
