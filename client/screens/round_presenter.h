// Presents a round through a camera, with sound and a HUD. A game, a replay and a time trial all use it.
#pragma once

#include "client/audio/sound_effects.h"
#include "client/core/camera_controller.h"
#include "client/core/instant_replay.h"
#include "client/core/split_screen.h"
#include "client/hud/hud.h"
#include "client/input/controls.h"
#include "client/view/level_pictures.h"
#include "client/view/world_view.h"

namespace marble::client {

/// The services that go with the window, and outlive all that is shown with them.
struct RenderServices {
    /// Converts pixels of the window to points of the canvas.
    Vec2 locate(Vec2 pixels) const { return pixels / canvas.scale(); }
    WorldView::Options view_options() const {
        return {settings.screen_shake, settings.reduced_motion, settings.high_contrast};
    }

    RenderTarget& target;
    Canvas& canvas;
    WorldView& world;
    LevelPictures& pictures;
    AudioDevice& audio;
    Controls& controls;
    const Settings& settings;
};

class RoundPresenter {
public:
    struct Options {
        CameraController::CameraInput camera_input{};
        bool is_live = true;
        /// Marbles are heard to roll only while the round is running.
        bool is_running = true;
        const Round* outlined = nullptr;
        std::function<void(const View&)> decorate_floor{};
    };

    RoundPresenter(const RenderServices& services, const Setup& setup, Time now);

    /// Draws the world. What it returns is for the HUD, and is good for as long as the arguments are.
    HudContext draw(const FrameView& frame, const Round& confirmed, const RoomState& room,
                    const Options& options, Time now);
    /// Returns true if the last frame showed the whole map.
    bool shows_whole_map() const { return whole_; }
    const CameraController& camera_controller() const { return camera_controller_; }

    Hud hud;

private:
    void draw_world(const FrameView& frame, CameraPose pose, const WorldView::Options& options, Time elapsed);
    void play_sounds(const FrameView& frame, Vec centre, bool is_running, Time elapsed);
    void anchor_mouse(const FrameView& frame) const;
    std::string fill_in_keys(std::string text, std::size_t players) const;

    RenderServices services_;
    Time last_frame_;
    CameraController camera_controller_;
    SoundEffects sound_effects_;
    View view_;
    SplitScreen split_screen_;
    std::vector<Pane> panes_;
    InstantReplay instant_replay_;
    /// The last frame that was drawn, which during an instant replay is not the live one.
    std::optional<FrameView> shown_;
    bool whole_ = false;
};

} // namespace marble::client
