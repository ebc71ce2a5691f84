#include "client/view/world_view.h"

#include "client/view/art.h"
#include "client/view/backdrop.h"
#include "client/view/pitch_lines.h"
#include "common/rules/gates.h"
#include "common/rules/hill.h"
#include "common/rules/modes.h"

namespace marble::client {
namespace {

/// How much of the map the shorter side of the window shows, and the most that the longer side may.
constexpr float short_side_px = 600;
constexpr float long_side_px = 1600;

Vec2 usual_view_size(const RenderTarget& target) {
    const Vec2 pixels{std::max(target.size().x, 1.F), std::max(target.size().y, 1.F)};
    return pixels * std::min(short_side_px / std::min(pixels.x, pixels.y),
                             long_side_px / std::max(pixels.x, pixels.y));
}

/// The marks of the starts fade once play has begun.
float opacity_of_starts(const Round& round) {
    return round.phase < Phase::Playing
               ? 1
               : 1 - static_cast<float>(FractionalTicks{round.played()} / std::chrono::seconds{1});
}

/// Predicted and interpolated marbles are drawn at different moments. The objects go by the marble that is
/// being watched: a player's own, or else that nearest to the middle of the view.
ObjectScene scene_of(const FrameView& frame, Vec middle, float seconds) {
    ObjectScene scene{frame.setup.map(), frame.round.world, frame.round.world.clock,
                      seconds,           max_gates,         frame.setup.mode->has_finish};
    std::optional<std::pair<bool, std::int64_t>> best;
    for (Slot slot = 0; slot < frame.round.players.size(); ++slot) {
        const MarblePose& marble = frame.poses[slot];
        const std::pair rank{!frame.is_own(slot), squared(marble.position - middle)};
        if (frame.round.in_use(slot) && (is_in_play(marble.state) || marble.hovering) &&
            (!best || rank < *best)) {
            best = rank;
            scene.time = std::chrono::round<Substeps>(marble.clock);
            const Segment* gate = next_gate(frame.round.players[slot], frame.setup);
            scene.next_gate = gate != nullptr
                                  ? static_cast<std::size_t>(gate - scene.map.objects().gates().data())
                                  : max_gates;
        }
    }
    return scene;
}

} // namespace

WorldView::WorldView(RenderTarget& target, Canvas& canvas)
    : target_(target), canvas_(canvas), strokes_(paint_disc()), glows_(paint_glow()), crowns_(paint_crown()) {
}

Vec WorldView::half_view() const {
    const Vec2 half = usual_view_size(target_) / 2;
    return {px(std::max(static_cast<int>(half.x), 1)), px(std::max(static_cast<int>(half.y), 1))};
}

void WorldView::update(const FrameView& frame, const Options& options, Time now, float speed) {
    const Time passed = std::max(now - updated_at_.value_or(now), Time{});
    const float elapsed = speed * std::chrono::duration<float>{passed}.count();
    updated_at_ = now;
    // The clock starts anew every hour, or a float would soon be too coarse for it.
    seconds_ = std::fmod(seconds_ + elapsed, 3600.F);
    marbles_.update(frame, seconds_, !options.reduced_motion);
    effects_.update(frame, elapsed, options.reduced_motion);
}

View WorldView::draw(const FrameView& frame, const CameraPose& pose, const Options& options,
                     std::optional<Rect> pane) {
    View view{to_screen(pose.centre) + (options.shake && !options.reduced_motion ? effects_.shake() : Vec2{}),
              usual_view_size(target_) * static_cast<float>(pose.zoom)};
    if (pane) {
        view.centre = view.centre * 2 - part_of(view, *pane, canvas_.size()).centre;
        const float scale = canvas_.scale();
        target_.set_scissor(
            Rect{pane->left * scale, pane->top * scale, pane->width * scale, pane->height * scale});
    }
    const float decor_seconds = options.reduced_motion ? 0 : seconds_;
    ThemeArt& art =
        map_.use(options.high_contrast ? high_contrast_style : style_of(frame.setup.level->theme));
    target_.set_view(view);
    draw_backdrop(target_, art, strokes_, decor_seconds);
    effects_.draw_below(target_);
    marbles_.draw_falling(target_, frame);
    map_.draw_ground(target_, frame.setup.map(), frame.round.world, decor_seconds,
                     opacity_of_starts(frame.round));
    if (frame.setup.has_ball()) {
        add_pitch_lines(frame.setup, frame.round.world, strokes_);
        strokes_.flush(target_);
    }
    objects_.draw(target_, canvas_, scene_of(frame, pose.centre, seconds_));
    draw_signs(frame, view, options);
    if (options.decorate_floor) {
        options.decorate_floor(view);
        canvas_.flush();
    }
    target_.set_view(view);
    draw_zone(frame);
    map_.draw_pickups(target_, frame.setup.map(), frame.setup.tuning, frame.round.world, decor_seconds);
    effects_.draw_on_floor(target_);
    marbles_.draw_on_floor(target_, frame);
    crowns_.flush(target_);
    if (options.outlined != nullptr) {
        marbles_.draw_outlines(target_, frame, *options.outlined);
    }
    target_.set_scissor(std::nullopt);
    return view;
}

void WorldView::draw_zone(const FrameView& frame) {
    const std::optional<Zone> zone = zone_at(frame.round.played(), frame.setup);
    if (!zone) {
        return;
    }
    const Vec2 middle = to_screen(zone->centre);
    const float radius = to_screen(zone_radius);
    const std::optional<Slot> king = king_of(frame.round, *zone);
    glows_.add_square(middle, radius * 1.5F, colour(rgb::zone, 0.42F + 0.06F * std::sin(4 * seconds_)));
    strokes_.add_arc(middle, radius, 2.2F, 0, 1, colour(rgb::zone));
    strokes_.add_arc(middle, 9, 1.2F, 0, 1, colour(rgb::zone));
    if (zone->leaves_in < std::chrono::seconds{3} && zone->next != zone->centre) {
        for (int dash = 0; dash < 12; ++dash) {
            const float from = static_cast<float>(dash) / 12 + seconds_ / 8;
            strokes_.add_arc(to_screen(zone->next), radius, 1.6F, from, from + 0.045F,
                             colour(rgb::zone, 0.8F));
        }
    }
    if (king) {
        crowns_.add_square(to_screen(frame.poses[*king].position) - Vec2{0, 15}, 9, colour(rgb::gold));
    }
    glows_.flush(target_);
    strokes_.flush(target_);
}

void WorldView::draw_signs(const FrameView& frame, const View& view, const Options& options) {
    if (!options.fill_in_sign) {
        return;
    }
    const float size = 17 * canvas_.size().y / view.size.y;
    for (const Sign& sign : frame.setup.level->signs) {
        const Vec2 at = canvas_.locate(to_vec2(sign.at.x, sign.at.y), view);
        const std::string text = options.fill_in_sign(sign.text);
        // A sign makes way for a marble and its name.
        const Vec2 reach{canvas_.width(text, size) / 2 + size, 2.6F * size};
        const bool is_crossed = std::ranges::any_of(frame.poses, [&](const MarblePose& marble) {
            return marble.is_on_map() &&
                   Rect{at - reach, reach * 2}.contains(canvas_.locate(to_screen(marble.position), view));
        });
        canvas_.text(text, at, {size, colour(rgb::text, is_crossed ? 0.4F : 0.95F), Align::Centre, true});
    }
    canvas_.flush();
}

} // namespace marble::client
