// Shows players' emotes as speech bubbles.
#include "client/core/emote_picker.h"
#include "client/hud/widgets.h"

namespace marble::client {

std::string_view emote_of(const HudContext& context, Slot slot) {
    constexpr std::chrono::seconds shown_for{2};
    const std::optional<ReceivedEmote> latest = context.room.emote(slot);
    return latest && context.now - latest->at < shown_for
               ? emote_words[static_cast<std::size_t>(latest->emoted.emote)]
               : "";
}

void draw_bubble(Canvas& canvas, std::string_view words, Vec2 tip, float opacity) {
    if (words.empty()) {
        return;
    }
    const float width = canvas.width(words, 15) + 16;
    canvas.pointer(tip - Vec2{0, 5}, 7, {0, 1}, colour(rgb::text, opacity));
    canvas.panel({tip.x - width / 2, tip.y - 28, width, 22}, colour(rgb::text, opacity));
    canvas.text(words, tip - Vec2{0, 17}, {15, colour(rgb::sheet), Align::Centre});
}

void draw_emotes(const HudContext& context) {
    for (Slot slot = 0; slot < context.frame.round.players.size(); ++slot) {
        const std::string_view words = context.frame.round.in_use(slot) ? emote_of(context, slot) : "";
        if (words.empty() || !context.area().contains(context.above_name(slot))) {
            continue;
        }
        // A bubble lets a marble that is under it show through.
        const Vec2 tip = context.above_name(slot);
        const Vec2 reach{context.canvas.width(words, 15) / 2 + 20, 24};
        const Rect around{tip - Vec2{0, 17} - reach, reach * 2};
        const bool covers = std::ranges::any_of(context.frame.poses, [&](const MarblePose& marble) {
            return marble.is_on_map() && around.contains(context.locate(marble.position));
        });
        draw_bubble(context.canvas, words, tip, covers ? 0.4F : 1);
    }
}

} // namespace marble::client
