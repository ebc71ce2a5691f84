#include "client/screens/round_show.h"

#include <utility>

namespace marble {

RoundShow::RoundShow(const Props& props, const Setup& setup, Time now)
    : hud(setup), props_(props), last_frame_(now) {
    props_.world.begin_round();
}

Board RoundShow::draw(const Sight& sight, const Round& confirmed, const Company& company,
                      const Options& options, Time now) {
    const Time elapsed = now - std::exchange(last_frame_, now);
    const Shot shot = director_.shoot(sight, options.wishes, props_.world.half_view(), elapsed);
    const auto fill_in = [&](std::string text) { return fill_in_keys(std::move(text), sight.own.size()); };
    view_ = props_.world.draw(sight, shot, {props_.settings.screen_shake, fill_in, options.outlined}, now);
    for (const Sound& sound : soundtrack_.sounds(sight, shot.centre)) {
        props_.speaker.play(sound);
    }
    props_.speaker.roll(options.is_running ? rolling(sight) : Rolling{},
                        std::chrono::duration<float>{elapsed}.count());

    whole_ = Camera::whole(sight.setup.map(), props_.world.half_view()) && !director_.is_free();
    const Board board{props_.canvas, sight, confirmed, company, view_, now, options.is_live};
    hud.listen(board);
    return board;
}

std::string RoundShow::fill_in_keys(std::string text, std::size_t players) const {
    const std::array<std::pair<std::string_view, std::string>, 2> fillings{
        {{"{steer}", players > 1 ? "your keys or stick" : props_.controls.describe_steering(0, 1)},
         {"{dash}", players > 1 ? "your dash button" : props_.controls.describe_dash(0, 1)}}};
    for (const auto& [mark, keys] : fillings) {
        for (std::size_t at = text.find(mark); at != std::string::npos;
             at = text.find(mark, at + keys.size())) {
            text.replace(at, mark.size(), keys);
        }
    }
    return text;
}

} // namespace marble
