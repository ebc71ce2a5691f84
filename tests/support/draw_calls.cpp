#include "tests/support/draw_calls.h"

#include <dlfcn.h>

marble::DrawCalls& marble::draw_calls() {
    static DrawCalls calls;
    return calls;
}

// NOLINTNEXTLINE(readability-identifier-naming): the name is OpenGL's
extern "C" void glDrawArrays(unsigned mode, int first, int count) {
    static const auto real = reinterpret_cast<decltype(&glDrawArrays)>(dlsym(RTLD_NEXT, "glDrawArrays"));
    ++marble::draw_calls().count;
    if (marble::draw_calls().reach_driver) {
        real(mode, first, count);
    }
}
