#include "common/text/transcode.h"

#include <iconv.h>

#include <array>

namespace marble::inline text {

std::optional<std::string> transcode(std::string_view bytes, Encoding encoding) {
    constexpr std::array names{"UTF-16LE", "UTF-16BE", "CP1252"};
    iconv_t converter = iconv_open("UTF-8", names[static_cast<std::size_t>(encoding)]);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    std::string source{bytes};
    std::string text(3 * bytes.size(), '\0');
    char* in = source.data();
    char* out = text.data();
    std::size_t in_left = source.size();
    std::size_t out_left = text.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    return in_left == 0 ? std::optional{text.substr(0, text.size() - out_left)} : std::nullopt;
}

} // namespace marble::inline text
