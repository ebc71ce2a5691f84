#include "common/text/encoding.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace marble::inline text {
namespace {

using namespace std::string_view_literals;

constexpr std::array blanks{" "sv, "\t"sv, "\u00a0"sv};

/// Bytes 0x80 to 0x9f, the only ones in which Windows-1252 is not the start of Unicode.
constexpr std::u32string_view windows_1252 =
    U"\u20ac\ufffd\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0160\u2039\u0152\ufffd\u017d\ufffd"
    U"\ufffd\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u02dc\u2122\u0161\u203a\u0153\ufffd\u017e\u0178";

enum class ByteOrder { LittleEndian, BigEndian };

bool is_utf8(std::string_view text) {
    for (std::size_t size = 1; size > 0; text.remove_prefix(size)) {
        size = first_character(text).value_or(Character{}).size;
    }
    return text.empty();
}

std::string from_windows_1252(std::string_view bytes) {
    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        append_utf8(text, code >= 0x80 && code < 0xa0 ? windows_1252[code - 0x80] : code);
    }
    return text;
}

Result<std::string> from_utf16(std::string_view bytes, ByteOrder order) {
    const Error damaged{"it starts like UTF-16 text but is damaged or cut short; save it again as UTF-8"};
    if (bytes.size() % 2 != 0) {
        return damaged;
    }
    const auto unit_at = [&](std::size_t at) {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return order == ByteOrder::BigEndian ? (first << 8U) | second : (second << 8U) | first;
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t code = unit_at(at);
        if (code >= 0xd800 && code < 0xe000) {
            at += 2;
            if (code >= 0xdc00 || at == bytes.size() || (unit_at(at) & 0xfc00U) != 0xdc00) {
                return damaged;
            }
            code = 0x10000 + ((code - 0xd800) << 10U) + (unit_at(at) - 0xdc00);
        }
        append_utf8(text, code);
    }
    return text;
}

Result<std::string> decode(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe\0\0"sv) || bytes.starts_with("\0\0\xfe\xff"sv)) {
        return Error{"it is UTF-32 text, which is not supported; save it as UTF-8"};
    }
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
        return from_utf16(bytes.substr(2),
                          bytes[0] == '\xff' ? ByteOrder::LittleEndian : ByteOrder::BigEndian);
    }
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return from_utf16(bytes, bytes[1] == '\0' ? ByteOrder::LittleEndian : ByteOrder::BigEndian);
    }
    while (bytes.starts_with("\xef\xbb\xbf")) {
        bytes.remove_prefix(3);
    }
    return is_utf8(bytes) ? std::string{bytes} : from_windows_1252(bytes);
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
