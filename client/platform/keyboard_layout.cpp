#include "client/platform/keyboard_layout.h"

#include "common/text/encoding.h"

#include <algorithm>

namespace marble::client {
namespace {

/// The characters of the keys from "A" to "9", and from "[" to "-", in the order of `key_names`.
constexpr std::u32string_view letters_and_digits = U"abcdefghijklmnopqrstuvwxyz0123456789";
constexpr std::u32string_view signs = U"[];,.'/\\`=-";
static_assert(static_cast<std::size_t>(key("9")) + 1 == letters_and_digits.size() &&
              static_cast<std::size_t>(key("-")) + 1 == static_cast<std::size_t>(key("[")) + signs.size());

} // namespace

std::optional<Key> us_key_for(char32_t character) {
    const char32_t small = character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
    if (const std::size_t place = letters_and_digits.find(small); place != std::u32string_view::npos) {
        return static_cast<Key>(place);
    }
    const std::size_t place = signs.find(character);
    return place != std::u32string_view::npos
               ? std::optional{static_cast<Key>(static_cast<std::size_t>(key("[")) + place)}
               : std::nullopt;
}

bool is_character_key(Key position) {
    return position <= key("9") || (position >= key("[") && position <= key("-"));
}

std::string KeyboardLayout::label(Key position) const {
    const auto found = keys_.find(position);
    if (found == keys_.end() || found->second.printed <= ' ') {
        return std::string{name(position)};
    }
    if (const auto named = us_key_for(found->second.printed)) {
        return std::string{name(*named)};
    }
    std::string text;
    append_utf8(text, found->second.printed);
    return text;
}

Key KeyboardLayout::position_of(Key symbol) const {
    const auto found =
        std::ranges::find_if(keys_, [&](const auto& entry) { return typed_by(entry.first) == symbol; });
    return found != keys_.end() ? found->first : symbol;
}

bool KeyboardLayout::types_other_script(Key position) const {
    const auto found = keys_.find(position);
    return found != keys_.end() && found->second.plain >= 0x80;
}

std::optional<Key> KeyboardLayout::typed_by(Key position) const {
    const auto found = keys_.find(position);
    if (found == keys_.end()) {
        return std::nullopt;
    }
    const auto plain = us_key_for(found->second.plain);
    return plain ? plain : us_key_for(found->second.shifted);
}

} // namespace marble::client
