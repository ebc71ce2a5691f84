#include "common/text/escape.h"

#include "common/text/encoding.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <cstdint>

namespace marble::inline text {

bool is_visible(char32_t code) {
    constexpr char32_t blank_braille = 0x2800;
    const utf8proc_property_t* property = utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
    switch (property->category) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_CN:
    case UTF8PROC_CATEGORY_CO:
    case UTF8PROC_CATEGORY_CS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return false;
    default:
        return property->ignorable == 0 && code != blank_braille;
    }
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const auto character = first_character(text);
        if (!character) {
            shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
        } else if (!is_visible(character->code)) {
            shown += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(character->code));
        } else {
            shown += text.substr(0, character->size);
        }
        text.remove_prefix(character ? character->size : 1);
    }
    return shown;
}

void print_warning(const std::string& text) {
    fmt::print(stderr, "warning: {}\n", printable(text));
}

std::string escaped(std::string_view text) {
    std::string markup;
    for (const char letter : text) {
        if (std::string_view{"&<>\"'"}.find(letter) != std::string_view::npos) {
            markup += "&#" + std::to_string(int{letter}) + ';';
        } else {
            markup += letter;
        }
    }
    return markup;
}

} // namespace marble::inline text
