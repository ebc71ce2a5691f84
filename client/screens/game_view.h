// One frame of a game: what is seen, what is heard, and the help that goes with it.
#pragma once

#include "client/core/client.h"
#include "client/hud/match_hud.h"
#include "client/screens/match_controls.h"
#include "client/screens/round_presenter.h"

#include <optional>

namespace marble::client {

struct Overlays {
    bool scoreboard = false;
    bool net_graph = false;
    /// A page of the menu is up, which the HUD makes way for.
    bool menu = false;
    bool chatting = false;
    /// The ping is not shown for our own server.
    bool ping = true;
    TransportKind transport = TransportKind::Udp;
    std::span<const HudButton> buttons{};
    /// What the players here are in the middle of choosing, if that is to be shown.
    const MatchControls* choosing = nullptr;
    Time stage_age{};
    /// On the Tour, no round follows the results.
    bool tells_what_next = true;
};

/// Where things were drawn that can be clicked or touched, in points.
struct ClickTargets {
    std::vector<Rect> buttons{};
    std::vector<Rect> ballot{};
    /// In the lobby, this is the view of its pads.
    std::optional<View> lobby{};
};

class GameView {
public:
    explicit GameView(const RenderServices& services) : services_(services) {}

    ClickTargets draw(const Client& client, const Overlays& overlays,
                      CameraController::CameraInput camera_input, Time now);

private:
    ClickTargets draw_game(const Client& client, const ClientWorld& world, const Overlays& overlays,
                           CameraController::CameraInput camera_input, Time now);
    std::vector<std::string> hints(const Client& client, const FrameView& frame, bool map_shown_whole) const;
    /// Returns an empty text if that player needs no hint.
    std::string hint_for(std::size_t player, const Client& client, const FrameView& frame) const;

    void draw_open_vote(const Client& client, Tick tick);
    void draw_connection_state(const Client& client);

    RenderServices services_;
    /// The value of `ClientCounters::worlds` for which `presenter_` was made.
    std::uint64_t world_number_ = 0;
    std::optional<RoundPresenter> presenter_;
};

} // namespace marble::client
