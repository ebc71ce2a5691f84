// The keys of a keyboard, by the names that the settings file and the help use.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace marble::client {

/// The names are in the order of SFML's key codes, which its back end checks.
inline constexpr std::array<std::string_view, 101> key_names{
    "A",           "B",          "C",           "D",          "E",
    "F",           "G",          "H",           "I",          "J",
    "K",           "L",          "M",           "N",          "O",
    "P",           "Q",          "R",           "S",          "T",
    "U",           "V",          "W",           "X",          "Y",
    "Z",           "0",          "1",           "2",          "3",
    "4",           "5",          "6",           "7",          "8",
    "9",           "Escape",     "Left Ctrl",   "Left Shift", "Left Alt",
    "Left System", "Right Ctrl", "Right Shift", "Right Alt",  "Right System",
    "Menu",        "[",          "]",           ";",          "Comma",
    ".",           "Quote",      "/",           "Backslash",  "`",
    "=",           "-",          "Space",       "Enter",      "Backspace",
    "Tab",         "Page Up",    "Page Down",   "End",        "Home",
    "Insert",      "Delete",     "Num +",       "Num -",      "Num *",
    "Num /",       "Left",       "Right",       "Up",         "Down",
    "Num 0",       "Num 1",      "Num 2",       "Num 3",      "Num 4",
    "Num 5",       "Num 6",      "Num 7",       "Num 8",      "Num 9",
    "F1",          "F2",         "F3",          "F4",         "F5",
    "F6",          "F7",         "F8",          "F9",         "F10",
    "F11",         "F12",        "F13",         "F14",        "F15",
    "Pause"};

/// A key is an index into `key_names`. A key that types a character is known by its position, and has the
/// name that it has on a US keyboard: `KeyboardLayout` knows what is printed on it.
enum class Key : std::uint8_t {};

constexpr std::string_view name(Key key) {
    return key_names[static_cast<std::size_t>(key)];
}

/// Returns the key of that name. A name that is not in the list does not compile.
consteval Key key(std::string_view wanted) {
    std::uint8_t code = 0;
    while (key_names.at(code) != wanted) {
        ++code;
    }
    return Key{code};
}

} // namespace marble::client
