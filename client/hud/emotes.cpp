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
        if (context.frame.round.in_use(slot)) {
            draw_bubble(context.canvas, emote_of(context, slot), context.above_name(slot));
        }
    }
}

} // namespace marble::client
