// Makes `std::filesystem::path` take a `std::string` as UTF-8, which is how it gives one back.
//
// The library of g++ 12.2 decodes it with `mbrtowc`, and the C library that every Windows has cannot do that
// for UTF-8. So the linker is told to send those calls here. Later versions of g++ decode UTF-8 themselves.
#include "common/text/encoding.h"

#include <cwchar>
#include <utility>

namespace marble::inline os {

/// A character that needs two units of UTF-16 takes two calls: the last of its bytes stands for the second
/// unit.
std::size_t decode_utf8_unit(wchar_t* unit, const char* bytes, std::size_t size,
                             std::mbstate_t* state) asm("__wrap_mbrtowc");

std::size_t decode_utf8_unit(wchar_t* unit, const char* bytes, std::size_t size, std::mbstate_t* state) {
    constexpr Character replacement{0xfffd, 1};
    if (*state != 0) {
        *unit = static_cast<wchar_t>(std::exchange(*state, 0));
        return 1;
    }
    const auto [code, length] = first_character({bytes, size}).value_or(replacement);
    if (code < 0x10000) {
        *unit = static_cast<wchar_t>(code);
        return code == 0 ? 0 : length;
    }
    *unit = static_cast<wchar_t>(0xd800 + ((code - 0x10000) >> 10U));
    *state = static_cast<std::mbstate_t>(0xdc00 + (code & 0x3ffU));
    return length - 1;
}

} // namespace marble::inline os
