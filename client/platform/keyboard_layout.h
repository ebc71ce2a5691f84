// What the keys of the player's keyboard type, by their position.
#pragma once

#include "client/platform/keys.h"

#include <map>
#include <optional>
#include <string>

namespace marble::client {

/// Returns the key that types `character` without Shift on a US keyboard, whatever the letter's case.
std::optional<Key> us_key_for(char32_t character);
/// Returns true for the letters, digits and signs, which layouts arrange differently.
bool is_character_key(Key position);

/// A layout is the US one until `set` is called.
class KeyboardLayout {
public:
    /// A dead key, or one that types nothing, has zero.
    struct Characters {
        char32_t plain = 0;
        char32_t shifted = 0;
        /// This is `plain` as a capital.
        char32_t printed = 0;
    };

    void set(Key position, Characters characters) { keys_[position] = characters; }

    /// Returns what is printed on the key, for help and menus.
    std::string label(Key position) const;
    /// Returns the key that a shortcut such as Ctrl+S takes this one for: the letter or sign that it types.
    /// In a script other than Latin, that is the position's own.
    Key shortcut(Key position) const { return typed_by(position).value_or(position); }
    /// Returns the position of the key that types what `symbol` is named for, and else `symbol` itself.
    Key position_of(Key symbol) const;
    /// Returns true if the key types a letter that is not ASCII.
    bool types_other_script(Key position) const;

private:
    std::optional<Key> typed_by(Key position) const;

    std::map<Key, Characters> keys_;
};

} // namespace marble::client
