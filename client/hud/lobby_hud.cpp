// The lobby: the pads on its floor, and who is ready for what.
#include "client/hud/match_hud.h"
#include "client/hud/match_text.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

Rect box_of(const Canvas& canvas, const View& view, const LobbyPad& pad) {
    const Vec2 low = canvas.locate(to_screen(top_left(pad.first)), view);
    return {low, canvas.locate(to_screen(top_left(pad.end)), view) - low};
}

Rect inset(Rect box, float margin) {
    return {box.left + margin, box.top + margin, box.width - 2 * margin, box.height - 2 * margin};
}

void draw_pad(Canvas& canvas, const LobbyPad& pad, Rect box, Skin skin) {
    const Vec2 middle{box.left + box.width / 2, box.top + box.height / 2};
    const float unit = box.height / static_cast<float>(pad.end.y - pad.first.y);
    canvas.boxes(std::array{box}, colour(rgb::row));
    box = inset(box, unit / 12);
    if (pad.kind == LobbyPad::Kind::Colour || pad.kind == LobbyPad::Kind::Pattern) {
        const Skin shown =
            pad.kind == LobbyPad::Kind::Colour ? Skin{pad.value, skin.pattern} : Skin{skin.colour, pad.value};
        canvas.panel(box, colour(shown == skin ? rgb::hovered_row : rgb::sheet));
        canvas.marble({middle, 0.62F * unit, shown, {}, 0.8F});
        return;
    }
    const bool is_ready = pad.kind == LobbyPad::Kind::Ready;
    const auto team = static_cast<Team>(pad.value);
    const std::uint32_t tint = is_ready ? rgb::good : accent_rgb(team_colour(team));
    canvas.panel(box, colour(tint));
    canvas.panel(inset(box, unit / 14), blend(colour(rgb::sheet), tint, 0.22F));
    canvas.text(is_ready ? "READY" : team_name(team), middle - Vec2{0, 0.2F * unit},
                {unit * (is_ready ? 0.8F : 0.62F), colour(tint), Align::Centre});
    canvas.text(is_ready ? "stop here" : "in team rounds", middle + Vec2{0, 0.6F * unit},
                {unit * 0.32F, colour(rgb::text, 0.8F), Align::Centre});
}

/// Draws a marble's side and readiness as small labels under it.
void draw_tags(const HudContext& context, Slot slot) {
    const SeatInfo& seat = context.room.seat(slot);
    std::vector<std::pair<std::string_view, std::uint32_t>> tags;
    if (seat.player_id == context.room.match().owner && context.room.has_others_than(seat.player_id)) {
        tags.emplace_back("in charge", rgb::gold);
    }
    if (seat.ready) {
        tags.emplace_back("ready", rgb::good);
    }
    if (seat.team) {
        tags.emplace_back(team_name(*seat.team), accent_rgb(team_colour(*seat.team)));
    }
    Vec2 at = context.locate(context.frame.poses[slot].position +
                             Vec{{}, context.frame.setup.tuning.marble_radius * 3 / 2});
    for (const auto& [word, tint] : tags) {
        const float width = context.canvas.width(word, 12) + 12;
        context.canvas.panel({at.x - width / 2, at.y + 2, width, 16}, colour(tint));
        context.canvas.text(word, at + Vec2{0, 10}, {12, colour(rgb::sheet), Align::Centre});
        at.y += 18;
    }
}

} // namespace

void draw_lobby_pads(Canvas& canvas, const View& view, const FrameView& frame,
                     std::span<const PadTimer> timers, Time now) {
    for (const LobbyPad& pad : lobby_pads()) {
        // A pad shows what it would make of the marble of the player here who is nearest to it.
        const Slot nearest = *std::ranges::min_element(frame.own, {}, [&](Slot slot) {
            return squared(frame.poses[slot].position - centre(pad.first));
        });
        draw_pad(canvas, pad, box_of(canvas, view, pad), frame.skins[nearest]);
    }
    for (const PadTimer& timer : timers) {
        if (const LobbyPad* pad = timer.pending()) {
            Rect filled = inset(box_of(canvas, view, *pad), 4);
            filled.top += filled.height * (1 - timer.progress(now));
            filled.height *= timer.progress(now);
            canvas.panel(filled, colour(rgb::white, 0.3F));
        }
    }
}

const LobbyPad* find_lobby_pad(const Canvas& canvas, const View& view, Vec2 at) {
    const auto found = std::ranges::find_if(
        lobby_pads(), [&](const LobbyPad& pad) { return box_of(canvas, view, pad).contains(at); });
    return found == lobby_pads().end() ? nullptr : &*found;
}

void draw_lobby(const HudContext& context, const std::string& status) {
    Canvas& canvas = context.canvas;
    const MatchState& match = context.room.match();
    draw_names(context);
    for (Slot slot = 0; slot < context.frame.round.players.size(); ++slot) {
        if (context.frame.round.in_use(slot)) {
            draw_tags(context, slot);
        }
    }
    draw_emotes(context);

    std::string plan = fmt::format("{}  \u00b7  {}  \u00b7  {}", describe_cup(match.settings.cup),
                                   describe_levels(match.settings, context.room.level_list()),
                                   describe_bots(match.settings));
    if (!match.first_level.empty() && !canvas.is_narrow()) {
        plan += "  \u00b7  First up: " + match.first_level;
    }
    if (const std::string rules = describe_changed_rules(match.settings.rules); !rules.empty()) {
        plan += "  \u00b7  " + rules;
    }
    if (!match.arena_name.empty()) {
        plan = match.arena_name + ":  " + plan;
    }
    const float room = canvas.size().x - 32;
    const float width = std::min(std::max(canvas.width(plan, 14), canvas.width(status, 20)), room) + 24;
    const float middle = canvas.size().x / 2;
    canvas.panel({middle - width / 2, 6, width, 52});
    canvas.text(canvas.fitted(status, 20, room), {middle, 23}, {20, colour(rgb::gold), Align::Centre});
    canvas.text(canvas.fitted(plan, 14, room), {middle, 45}, {14, colour(rgb::text), Align::Centre});
}

} // namespace marble::client
