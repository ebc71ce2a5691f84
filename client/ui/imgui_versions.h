// The few calls that differ between the versions of Dear ImGui that systems have: 1.86 to 1.92.
#pragma once

#include <imgui.h>

namespace marble::client {

inline float size_of(const ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
    return font->LegacySize;
#else
    return font->FontSize;
#endif
}

inline void push_font(ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, size_of(font));
#else
    ImGui::PushFont(font);
#endif
}

/// Returns the top left corner of a glyph that was added to the atlas as a rectangle.
inline ImVec2 corner_in_atlas(ImFontAtlas& atlas, int rectangle) {
    const auto& found = *atlas.GetCustomRectByIndex(rectangle);
#if IMGUI_VERSION_NUM >= 19200
    return {static_cast<float>(found.x), static_cast<float>(found.y)};
#else
    return {static_cast<float>(found.X), static_cast<float>(found.Y)};
#endif
}

template <auto Get, auto Set>
void set_clipboard_functions() {
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = [](ImGuiContext* /*unused*/) { return Get(); };
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext* /*unused*/, const char* text) {
        Set(text);
    };
#else
    ImGui::GetIO().GetClipboardTextFn = [](void* /*unused*/) { return Get(); };
    ImGui::GetIO().SetClipboardTextFn = [](void* /*unused*/, const char* text) { Set(text); };
#endif
}

// Before 1.87 input is state to be written, and from then on events to be added.
#if IMGUI_VERSION_NUM >= 18700

inline void set_key(ImGuiKey key, bool down, bool control, bool shift) {
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, control);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, shift);
    ImGui::GetIO().AddKeyEvent(key, down);
}
inline void set_mouse(ImVec2 place) {
    ImGui::GetIO().AddMousePosEvent(place.x, place.y);
}
inline void set_mouse_button(bool down) {
    ImGui::GetIO().AddMouseButtonEvent(0, down);
}
inline void turn_wheel(float notches) {
    ImGui::GetIO().AddMouseWheelEvent(0, notches);
}
/// Turns off Dear ImGui's event queue, since `ImguiInput` has its own.
inline void take_input_at_once() {
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
}

#else

inline void set_key(ImGuiKey key, bool down, bool control, bool shift) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = control;
    io.KeyShift = shift;
    io.KeyMap[key] = key;
    io.KeysDown[key] = down;
}
inline void set_mouse(ImVec2 place) {
    ImGui::GetIO().MousePos = place;
}
inline void set_mouse_button(bool down) {
    ImGui::GetIO().MouseDown[0] = down;
}
inline void turn_wheel(float notches) {
    ImGui::GetIO().MouseWheel += notches;
}
inline void take_input_at_once() {}

#endif

} // namespace marble::client
