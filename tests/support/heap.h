// Counts what the calling thread does with the heap. Linking it replaces the global `operator new`.
#pragma once

#include <cstdint>

namespace marble {

struct HeapUse {
    std::int64_t allocations = 0;
    /// Allocated and not freed.
    std::int64_t bytes = 0;
};

HeapUse heap_use();

} // namespace marble
