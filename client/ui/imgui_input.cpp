#include "client/ui/imgui_input.h"

#include <SFML/Window/Clipboard.hpp>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace marble {
namespace {

constexpr std::size_t max_waiting = 1024;

/// Only those that edit text. The menus move by `MenuMove`.
constexpr std::array<std::pair<ImGuiKey, sf::Keyboard::Key>, 11> editing_keys{
    {{ImGuiKey_LeftArrow, sf::Keyboard::Left},
     {ImGuiKey_RightArrow, sf::Keyboard::Right},
     {ImGuiKey_Home, sf::Keyboard::Home},
     {ImGuiKey_End, sf::Keyboard::End},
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

/// True if the frame should see this before anything else changes.
bool apply(const sf::Event& event, ImGuiIO& io) {
    const auto place = [](int x, int y) { return ImVec2{static_cast<float>(x), static_cast<float>(y)}; };
    if (event.type == sf::Event::MouseMoved) {
        io.MousePos = place(event.mouseMove.x, event.mouseMove.y);
    } else if (event.type == sf::Event::MouseWheelScrolled) {
        io.MouseWheel += event.mouseWheelScroll.delta;
    } else if (event.type == sf::Event::TextEntered) {
        io.AddInputCharacter(event.text.unicode);
    } else if (is_key(event)) {
        const bool down = event.type == sf::Event::KeyPressed;
        io.KeyCtrl = down && event.key.control;
        io.KeyShift = event.key.shift;
        return std::exchange(io.KeysDown[event.key.code], down) != down;
    } else {
        io.MousePos = place(event.mouseButton.x, event.mouseButton.y);
        io.MouseDown[0] = event.type == sf::Event::MouseButtonPressed;
        return true;
    }
    return false;
}

} // namespace

ImguiInput::ImguiInput() {
    ImGuiIO& io = ImGui::GetIO();
    for (const auto& [theirs, ours] : editing_keys) {
        io.KeyMap[theirs] = ours;
    }
    io.GetClipboardTextFn = [](void* /*unused*/) {
        static std::basic_string<sf::Uint8> text;
        text = sf::Clipboard::getString().toUtf8();
        return reinterpret_cast<const char*>(text.c_str());
    };
    io.SetClipboardTextFn = [](void* /*unused*/, const char* utf8) {
        const std::string_view text{utf8};
        sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
    };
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
        enough = apply(waiting_.front(), ImGui::GetIO());
    }
}

void ImguiInput::drop_keys() {
    std::erase_if(waiting_, is_typing);
    ImGuiIO& io = ImGui::GetIO();
    std::fill(std::begin(io.KeysDown), std::end(io.KeysDown), false);
    io.KeyCtrl = io.KeyShift = false;
}

} // namespace marble
