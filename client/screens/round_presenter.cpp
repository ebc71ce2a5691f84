#include "client/screens/round_presenter.h"

#include "client/hud/messages.h"

#include <utility>

namespace marble::client {

RoundPresenter::RoundPresenter(const RenderServices& services, const Setup& setup, Time now)
    : hud(setup), services_(services), last_frame_(now) {
    services_.world.cut();
}

HudContext RoundPresenter::draw(const FrameView& frame, const Round& confirmed, const RoomState& room,
                                const Options& options, Time now) {
    const Time elapsed = now - std::exchange(last_frame_, now);
    WorldView::Options view_options = services_.view_options();
    view_options.fill_in_sign = [&](std::string text) {
        return fill_in_keys(std::move(text), frame.own.size());
    };
    view_options.outlined = options.outlined;
    view_options.decorate_floor = options.decorate_floor;

    const bool was_replaying = instant_replay_.playing().has_value();
    if (options.is_live && options.is_running && (frame.setup.has_bouts() || frame.setup.has_ball()) &&
        !view_options.reduced_motion) {
        instant_replay_.update(frame, elapsed);
    } else {
        instant_replay_ = {};
    }
    const std::optional<InstantReplay::Frame>& again = instant_replay_.playing();
    if (was_replaying != again.has_value()) {
        services_.world.cut();
    }
    const FrameView& shown =
        shown_.emplace(again ? FrameView{frame.setup, frame.round, again->poses, frame.skins, frame.own,
                                         again->events, again->confirmed_events}
                             : frame);
    const CameraPose pose = instant_replay_.close_in(
        camera_controller_.update(frame, options.camera_input, services_.world.half_view(), elapsed));
    services_.world.update(shown, view_options, now, again ? float{InstantReplay::speed} : 1);
    draw_world(shown, pose, view_options, elapsed);
    if (again) {
        draw_replay_frame(services_.canvas);
    }
    play_sounds(frame, pose.centre, options.is_running, elapsed);
    anchor_mouse(frame);

    whole_ = Camera::whole(frame.setup.map(), services_.world.half_view()) && !camera_controller_.is_free();
    const auto context_of = [&](const FrameView& one) {
        return HudContext{.canvas = services_.canvas,
                          .frame = one,
                          .confirmed = confirmed,
                          .room = room,
                          .view = view_,
                          .now = now,
                          .is_live = options.is_live,
                          .is_touched = services_.controls.touch().is_in_use(),
                          .panes = panes_,
                          .shows_instant_replay = again.has_value()};
    };
    hud.update(context_of(frame));
    return context_of(shown);
}

void RoundPresenter::draw_world(const FrameView& frame, CameraPose pose, const WorldView::Options& options,
                                Time elapsed) {
    WorldView& world = services_.world;
    const std::vector<CameraPose> poses = split_screen_.update(frame, pose, world.half_view(), elapsed);
    panes_.clear();
    if (poses.empty()) {
        view_ = world.draw(frame, pose, options);
        return;
    }
    constexpr float gutter = 2;
    const auto [columns, rows] = SplitScreen::grid_for(poses.size(), world.half_view());
    const Vec2 size{services_.canvas.size().x / static_cast<float>(columns),
                    services_.canvas.size().y / static_cast<float>(rows)};
    for (std::size_t number = 0; number < poses.size(); ++number) {
        const Vec2 cell = to_vec2(static_cast<int>(number) % columns, static_cast<int>(number) / columns);
        const Rect box{cell.x * size.x + gutter, cell.y * size.y + gutter, size.x - 2 * gutter,
                       size.y - 2 * gutter};
        const FrameView own = SplitScreen::frame_for(frame, number);
        panes_.push_back({own.own, box, world.draw(own, poses[number], options, box)});
    }
    view_ = panes_.front().view;
}

void RoundPresenter::play_sounds(const FrameView& frame, Vec centre, bool is_running, Time elapsed) {
    for (const Sound& sound : sound_effects_.sounds(frame, centre)) {
        services_.audio.play(sound);
    }
    services_.audio.roll(is_running ? rolling(frame) : Rolling{},
                         std::chrono::duration<float>{elapsed}.count());
    services_.audio.music.request(music_for(frame));
}

/// Tells the controls where the marble is that the mouse steers.
void RoundPresenter::anchor_mouse(const FrameView& frame) const {
    if (!frame.own.empty() && frame.round.phase != Phase::Results) {
        const Canvas& canvas = services_.canvas;
        services_.controls.mouse().set_anchor(
            canvas.locate(to_screen(frame.poses[frame.own.front()].position), view_) * canvas.scale(),
            canvas.scale());
    }
}

std::string RoundPresenter::fill_in_keys(std::string text, std::size_t players) const {
    const std::array<std::pair<std::string_view, std::string>, 2> fillings{
        {{"{steer}", players > 1 ? "your keys or stick" : services_.controls.describe_steering(0, 1)},
         {"{dash}", players > 1 ? "your dash button" : services_.controls.describe_dash(0, 1)}}};
    for (const auto& [mark, keys] : fillings) {
        for (std::size_t at = text.find(mark); at != std::string::npos;
             at = text.find(mark, at + keys.size())) {
            text.replace(at, mark.size(), keys);
        }
    }
    return text;
}

} // namespace marble::client
