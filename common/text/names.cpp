#include "common/text/names.h"

#include "common/text/encoding.h"
#include "common/text/escape.h"

#include <utf8proc.h>

#include <algorithm>
#include <memory>

namespace marble::inline text {
namespace {

bool is_space(char32_t code) {
    return code == '\t' || code == '\n' ||
           utf8proc_category(static_cast<utf8proc_int32_t>(code)) == UTF8PROC_CATEGORY_ZS;
}

std::string visible_part(std::string_view text, std::size_t max_characters) {
    std::string kept;
    for (std::size_t count = 0; !text.empty() && count < max_characters;) {
        const auto character = first_character(text);
        text.remove_prefix(character ? character->size : 1);
        if (!character) {
            continue;
        }
        const bool space = is_space(character->code);
        if (space ? !kept.empty() && kept.back() != ' ' : is_visible(character->code)) {
            append_utf8(kept, space ? U' ' : character->code);
            ++count;
        }
    }
    return std::string{trim_end(kept)};
}

/// Normalises `text`, which must be valid UTF-8.
std::string normalised(const std::string& text, utf8proc_uint8_t* (*form)(const utf8proc_uint8_t*)) {
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> result{
        form(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), &std::free};
    return result ? reinterpret_cast<const char*>(result.get()) : "";
}

} // namespace

std::string sanitize_text(std::string_view text, std::size_t max_characters) {
    // Composing can shorten a name, so the exact limit comes after it.
    return visible_part(normalised(visible_part(text, 4 * max_characters), utf8proc_NFC), max_characters);
}

std::string name_key(std::string_view name) {
    std::string key = normalised(visible_part(name, name.size()), utf8proc_NFKC_Casefold);
    std::erase(key, ' ');
    return key;
}

namespace {

/// Returns true for the names that Windows keeps for devices, in every folder and with any extension.
bool names_a_device(std::string_view stem) {
    const std::string key = name_key(stem);
    const bool is_port = key.size() == 4 && (key.starts_with("com") || key.starts_with("lpt")) &&
                         key[3] >= '0' && key[3] <= '9';
    return is_port || key == "con" || key == "prn" || key == "aux" || key == "nul";
}

} // namespace

std::string file_stem(std::string_view name) {
    constexpr std::size_t max_characters = 40;
    std::string words;
    for (const char32_t code : code_points(name)) {
        const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
        append_utf8(words,
                    category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND ? code : U' ');
    }
    std::string stem = sanitize_text(words, max_characters);
    std::ranges::replace(stem, ' ', '-');
    if (stem.empty()) {
        return "level";
    }
    return names_a_device(stem) ? stem + "-level" : stem;
}

} // namespace marble::inline text
