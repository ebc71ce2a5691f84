#include "common/text/encoding.h"

#include "common/text/transcode.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace marble::inline text {
namespace {

using namespace std::string_view_literals;

constexpr std::array blanks{" "sv, "\t"sv, "\u00a0"sv};

bool is_utf8(std::string_view text) {
    for (std::size_t size = 1; size > 0; text.remove_prefix(size)) {
        size = first_character(text).value_or(Character{}).size;
    }
    return text.empty();
}

Result<std::string> from_utf16(std::string_view bytes, bool is_little_endian) {
    const auto text = transcode(bytes, is_little_endian ? Encoding::Utf16Le : Encoding::Utf16Be);
    return text ? Result{*text}
                : Error{"it starts like UTF-16 text but is damaged or cut short; save it again as UTF-8"};
}

Result<std::string> decode(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe\0\0"sv) || bytes.starts_with("\0\0\xfe\xff"sv)) {
        return Error{"it is UTF-32 text, which is not supported; save it as UTF-8"};
    }
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
        return from_utf16(bytes.substr(2), bytes[0] == '\xff');
    }
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return from_utf16(bytes, bytes[1] == '\0');
    }
    while (bytes.starts_with("\xef\xbb\xbf")) {
        bytes.remove_prefix(3);
    }
    if (is_utf8(bytes)) {
        return std::string{bytes};
    }
    // Windows-1252 leaves five bytes undefined, which iconv refuses.
    std::string defined{bytes};
    std::ranges::replace_if(
        defined, [](char byte) { return "\x81\x8d\x8f\x90\x9d"sv.find(byte) != std::string_view::npos; },
        '?');
    const auto text = transcode(defined, Encoding::Windows1252);
    return text ? Result{*text} : Error{"this system cannot read Windows-1252 text; save it as UTF-8"};
}

} // namespace

std::optional<Character> first_character(std::string_view text) {
    utf8proc_int32_t code = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &code);
    if (size <= 0) {
        return std::nullopt;
    }
    return Character{static_cast<char32_t>(code), static_cast<std::size_t>(size)};
}

std::u32string code_points(std::string_view text) {
    std::u32string codes;
    while (!text.empty()) {
        const auto character = first_character(text);
        codes.append(character ? 1 : 0, character ? character->code : U' ');
        text.remove_prefix(character ? character->size : 1);
    }
    return codes;
}

void append_utf8(std::string& text, char32_t code) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
    text.append(bytes.begin(), bytes.begin() + size);
}

Result<std::string> to_utf8(std::string_view bytes) {
    auto text = decode(bytes);
    if (text && text->find('\0') != std::string::npos) {
        return Error{"it is not a text file (it holds zero bytes); save it as plain text"};
    }
    if (text && text->ends_with('\x1a')) {
        text->pop_back(); // The end-of-file mark of DOS tools.
    }
    return text;
}

std::vector<std::string_view> split_lines(std::string_view text) {
    // Converting a CRLF file to CRLF once more leaves CR CR LF, which is still one line end.
    constexpr std::array line_ends{"\r\r\n"sv, "\r\n"sv, "\r"sv, "\n"sv};
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(lines.back().size());
        for (const std::string_view end : line_ends) {
            if (text.starts_with(end)) {
                text.remove_prefix(end.size());
                break;
            }
        }
    }
    return lines;
}

std::string_view trim_end(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : blanks) {
            text.remove_suffix(text.ends_with(blank) ? blank.size() : 0);
        }
    }
    return text;
}

std::string_view trim(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : blanks) {
            text.remove_prefix(text.starts_with(blank) ? blank.size() : 0);
        }
    }
    return trim_end(text);
}

} // namespace marble::inline text
