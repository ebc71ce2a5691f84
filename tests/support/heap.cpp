#include "tests/support/heap.h"

#include <malloc.h>

#include <cstdlib>
#include <new>

namespace {
thread_local marble::test::HeapUse counted;
} // namespace

marble::test::HeapUse marble::test::heap_use() {
    return counted;
}

// Inlined, these two would look to the compiler like a `new` that is ended by `free`.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*player_id*/) noexcept {
    void* memory = std::malloc(size == 0 ? 1 : size);
    ++counted.allocations;
    counted.bytes += static_cast<std::int64_t>(malloc_usable_size(memory));
    return memory;
}

void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    return memory != nullptr ? memory : throw std::bad_alloc{};
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    counted.bytes -= static_cast<std::int64_t>(malloc_usable_size(memory));
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}
