#include "tests/support/draw_calls.h"

#include <SFML/Window/Context.hpp>
#include <dlfcn.h>

#include <string_view>

namespace {

sf::GlFunctionPointer real_function(const char* name) {
    static const auto get_function = reinterpret_cast<decltype(&sf::Context::getFunction)>(
        dlsym(RTLD_NEXT, "_ZN2sf7Context11getFunctionEPKc"));
    return get_function(name);
}

} // namespace

marble::test::DrawCalls& marble::test::draw_calls() {
    static DrawCalls calls;
    return calls;
}

// SFML 2.5 is linked to this function.
// NOLINTNEXTLINE(readability-identifier-naming): the name is OpenGL's
extern "C" void glDrawArrays(unsigned mode, int first, int count) {
    static const auto real = reinterpret_cast<decltype(&glDrawArrays)>(real_function("glDrawArrays"));
    ++marble::test::draw_calls().count;
    if (marble::test::draw_calls().reach_driver) {
        real(mode, first, count);
    }
}

// SFML 2.6 asks for it by name.
sf::GlFunctionPointer sf::Context::getFunction(const char* name) {
    return std::string_view{name} == "glDrawArrays" ? reinterpret_cast<GlFunctionPointer>(&glDrawArrays)
                                                    : real_function(name);
}
