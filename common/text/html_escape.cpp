#include "common/text/html_escape.h"

namespace marble::inline text {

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
