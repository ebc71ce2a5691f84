#include "client/ui/imgui_input.h"

#include "client/ui/imgui_versions.h"

#include <SFML/Window/Clipboard.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace marble::client {
namespace {

constexpr std::size_t max_waiting = 1024;

using EditingKey = std::pair<ImGuiKey, sf::Keyboard::Key>;

/// Only those that edit text. The menus move by `MenuMove`.
constexpr std::array<EditingKey, 12> editing_keys{{{ImGuiKey_LeftArrow, sf::Keyboard::Left},
                                                   {ImGuiKey_RightArrow, sf::Keyboard::Right},
                                                   {ImGuiKey_Home, sf::Keyboard::Home},
                                                   {ImGuiKey_End, sf::Keyboard::End},
                                                   {ImGuiKey_Insert, sf::Keyboard::Insert},
                                                   {ImGuiKey_Delete, sf::Keyboard::Delete},
                                                   {ImGuiKey_Backspace, sf::Keyboard::Backspace},
                                                   {ImGuiKey_A, sf::Keyboard::A},
                                                   {ImGuiKey_C, sf::Keyboard::C},
                                                   {ImGuiKey_V, sf::Keyboard::V},
                                                   {ImGuiKey_X, sf::Keyboard::X},
                                                   {ImGuiKey_Z, sf::Keyboard::Z}}};

bool is_key(const sf::Event& event) {
    return event.type == sf::Event::KeyPressed || event.type == sf::Event::KeyReleased;
}

bool is_typing(const sf::Event& event) {
    return is_key(event) || event.type == sf::Event::TextEntered;
}

bool edits(const sf::Event& event) {
    const bool plain_letter =
        event.type == sf::Event::KeyPressed && event.key.code <= sf::Keyboard::Z && !event.key.control;
    return !plain_letter && std::any_of(editing_keys.begin(), editing_keys.end(),
                                        [&](const auto& key) { return key.second == event.key.code; });
}

/// Hands one event to Dear ImGui, and returns true if the frame should see it before anything else changes.
bool pass_on(const sf::Event& event, std::set<sf::Keyboard::Key>& held) {
    const auto place = [](int x, int y) { return ImVec2{static_cast<float>(x), static_cast<float>(y)}; };
    if (event.type == sf::Event::MouseMoved) {
        set_mouse(place(event.mouseMove.x, event.mouseMove.y));
    } else if (event.type == sf::Event::MouseWheelScrolled) {
        turn_wheel(event.mouseWheelScroll.delta);
    } else if (event.type == sf::Event::TextEntered) {
        ImGui::GetIO().AddInputCharacter(event.text.unicode);
    } else if (is_key(event)) {
        const bool down = event.type == sf::Event::KeyPressed;
        const ImGuiKey key = std::ranges::find(editing_keys, event.key.code, &EditingKey::second)->first;
        set_key(key, down, down && event.key.control, event.key.shift);
        return down ? held.insert(event.key.code).second : held.erase(event.key.code) > 0;
    } else {
        set_mouse(place(event.mouseButton.x, event.mouseButton.y));
        set_mouse_button(event.type == sf::Event::MouseButtonPressed);
        return true;
    }
    return false;
}

const char* read_clipboard() {
    static std::string text;
    const sf::String wide = sf::Clipboard::getString();
    text.clear();
    sf::Utf32::toUtf8(wide.begin(), wide.end(), std::back_inserter(text));
    return text.c_str();
}

void write_clipboard(std::string_view text) {
    sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

} // namespace

ImguiInput::ImguiInput() {
    take_input_at_once();
    set_clipboard_functions<read_clipboard, write_clipboard>();
}

void ImguiInput::handle(const sf::Event& event) {
    const bool click =
        (event.type == sf::Event::MouseButtonPressed || event.type == sf::Event::MouseButtonReleased) &&
        event.mouseButton.button == sf::Mouse::Left;
    const bool wanted =
        click || event.type == sf::Event::MouseMoved || event.type == sf::Event::MouseWheelScrolled ||
        (event.type == sf::Event::TextEntered && event.text.unicode >= ' ' && event.text.unicode != 0x7f) ||
        (is_key(event) && edits(event));
    if (event.type == sf::Event::LostFocus) {
        drop_keys();
    } else if (wanted && waiting_.size() < max_waiting) {
        waiting_.push_back(event);
    }
}

void ImguiInput::feed() {
    for (bool enough = false; !enough && !waiting_.empty(); waiting_.pop_front()) {
        enough = pass_on(waiting_.front(), held_);
    }
}

void ImguiInput::drop_keys() {
    std::erase_if(waiting_, is_typing);
    held_.clear();
    for (const EditingKey& key : editing_keys) {
        set_key(key.first, false, false, false);
    }
}

} // namespace marble::client
