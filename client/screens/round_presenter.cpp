#include "client/screens/round_presenter.h"

#include <utility>

namespace marble::client {

RoundPresenter::RoundPresenter(const RenderServices& services, const Setup& setup, Time now)
    : hud(setup), services_(services), last_frame_(now) {
    services_.world.begin_round();
}

HudContext RoundPresenter::draw(const FrameView& frame, const Round& confirmed, const RoomState& room,
                                const Options& options, Time now) {
    const Time elapsed = now - std::exchange(last_frame_, now);
    const CameraPose pose =
        camera_controller_.update(frame, options.camera_input, services_.world.half_view(), elapsed);
    const auto fill_in = [&](std::string text) { return fill_in_keys(std::move(text), frame.own.size()); };
    view_ = services_.world.draw(
        frame, pose, {services_.settings.screen_shake, fill_in, options.outlined, options.decorate_floor},
        now);
    for (const Sound& sound : sound_effects_.sounds(frame, pose.centre)) {
        services_.audio.play(sound);
    }
    services_.audio.roll(options.is_running ? rolling(frame) : Rolling{},
                         std::chrono::duration<float>{elapsed}.count());

    whole_ = Camera::whole(frame.setup.map(), services_.world.half_view()) && !camera_controller_.is_free();
    const HudContext context{services_.canvas,
                             frame,
                             confirmed,
                             room,
                             view_,
                             now,
                             options.is_live,
                             services_.controls.touch().is_in_use()};
    hud.update(context);
    return context;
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
