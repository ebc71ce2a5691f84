#include "client/platform/sfml/sdl_gamepads.h"

#include <SDL.h>

#include <algorithm>
#include <array>

namespace marble::client {
namespace {

/// In the order of `PadButton`. SDL has the triggers as axes.
constexpr std::array sdl_buttons{SDL_CONTROLLER_BUTTON_A,
                                 SDL_CONTROLLER_BUTTON_B,
                                 SDL_CONTROLLER_BUTTON_X,
                                 SDL_CONTROLLER_BUTTON_Y,
                                 SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_INVALID,
                                 SDL_CONTROLLER_BUTTON_INVALID,
                                 SDL_CONTROLLER_BUTTON_LEFTSTICK,
                                 SDL_CONTROLLER_BUTTON_RIGHTSTICK,
                                 SDL_CONTROLLER_BUTTON_BACK,
                                 SDL_CONTROLLER_BUTTON_START,
                                 SDL_CONTROLLER_BUTTON_DPAD_UP,
                                 SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                 SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                 SDL_CONTROLLER_BUTTON_DPAD_RIGHT};

/// A stick that the database does not know still plays. Its buttons are taken in their order, and can be
/// rebound.
constexpr std::string_view generic_mapping =
    ",Joystick,leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,a:b0,b:b1,x:b2,y:b3,"
    "leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,righttrigger:b7,back:b8,start:b9,leftstick:b10,"
    "rightstick:b11,";

/// A trigger is let go nearer to its rest than it is pulled, so one that trembles at the edge presses once.
constexpr int trigger_pulled_at = SDL_JOYSTICK_AXIS_MAX / 2;
constexpr int trigger_released_at = SDL_JOYSTICK_AXIS_MAX / 4;

InputEvent button_event(unsigned id, PadButton button, bool pressed) {
    return {.kind = pressed ? InputEvent::PadButtonDown : InputEvent::PadButtonUp,
            .pad = id,
            .pad_button = button};
}

/// Some mice, keyboards and motion sensors call themselves joysticks.
bool can_steer(int device) {
    const std::unique_ptr<SDL_Joystick, void (*)(SDL_Joystick*)> stick{SDL_JoystickOpen(device),
                                                                       SDL_JoystickClose};
    return stick && SDL_JoystickNumAxes(stick.get()) >= 2 && SDL_JoystickNumButtons(stick.get()) >= 2;
}

} // namespace

SdlGamepads::SdlGamepads() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // The window is not SDL's, so `Controls` decides whether the game is in front.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_Init(SDL_INIT_GAMECONTROLLER);
}

SdlGamepads::~SdlGamepads() {
    pads_.clear();
    SDL_Quit();
}

std::vector<InputEvent> SdlGamepads::poll() {
    std::vector<InputEvent> events;
    for (SDL_Event event{}; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_JOYDEVICEADDED) {
            open(event.jdevice.which, events);
        } else if (event.type == SDL_JOYDEVICEREMOVED) {
            pads_.erase(static_cast<unsigned>(event.jdevice.which));
            events.push_back(
                {.kind = InputEvent::PadDisconnected, .pad = static_cast<unsigned>(event.jdevice.which)});
        } else if (event.type == SDL_CONTROLLERAXISMOTION) {
            move_axis(static_cast<unsigned>(event.caxis.which), event.caxis.axis, event.caxis.value, events);
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
            const auto known =
                std::ranges::find(sdl_buttons, static_cast<SDL_GameControllerButton>(event.cbutton.button));
            if (known != sdl_buttons.end()) {
                events.push_back(button_event(static_cast<unsigned>(event.cbutton.which),
                                              static_cast<PadButton>(known - sdl_buttons.begin()),
                                              event.type == SDL_CONTROLLERBUTTONDOWN));
            }
        }
    }
    return events;
}

void SdlGamepads::open(int device, std::vector<InputEvent>& events) {
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device), guid.data(), guid.size());
    if (SDL_IsGameController(device) == SDL_FALSE && can_steer(device)) {
        SDL_GameControllerAddMapping(std::string{guid.data()}.append(generic_mapping).c_str());
    }
    if (SDL_GameController* controller = SDL_GameControllerOpen(device)) {
        const auto id =
            static_cast<unsigned>(SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller)));
        const char* serial = SDL_GameControllerGetSerial(controller);
        pads_[id] = {{controller, SDL_GameControllerClose}};
        events.push_back({.kind = InputEvent::PadConnected,
                          .pad = id,
                          .pad_model = std::string{guid.data()} + (serial != nullptr ? serial : "")});
    }
}

void SdlGamepads::move_axis(unsigned id, int axis, int value, std::vector<InputEvent>& events) {
    const auto pad = pads_.find(id);
    if (axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_LEFTY) {
        events.push_back(
            {.kind = axis == SDL_CONTROLLER_AXIS_LEFTX ? InputEvent::PadStickX : InputEvent::PadStickY,
             .amount = 100.F * static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX,
             .pad = id});
    } else if (pad != pads_.end() &&
               (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT)) {
        const PadButton trigger =
            axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PadButton::LeftTrigger : PadButton::RightTrigger;
        PadButtons& pulled = pad->second.pulled_triggers;
        if (value > trigger_pulled_at && !pulled.contains(trigger)) {
            pulled.insert(trigger);
            events.push_back(button_event(id, trigger, true));
        } else if (value < trigger_released_at && pulled.contains(trigger)) {
            pulled.erase(trigger);
            events.push_back(button_event(id, trigger, false));
        }
    }
}

} // namespace marble::client
