#include "tests/bench/cpu_affinity.h"

#include <sched.h>

#include <cstddef>

namespace marble::test {

void move_to(Core core) {
    static const cpu_set_t allowed = [] {
        cpu_set_t set;
        sched_getaffinity(0, sizeof set, &set);
        return set;
    }();
    std::size_t last = CPU_SETSIZE - 1;
    while (CPU_ISSET(last, &allowed) == 0) {
        --last;
    }
    cpu_set_t wanted = allowed;
    if (core == Core::Server) {
        CPU_ZERO(&wanted);
        CPU_SET(last, &wanted);
    } else {
        CPU_CLR(last, &wanted);
    }
    sched_setaffinity(0, sizeof wanted, &wanted);
}

} // namespace marble::test
