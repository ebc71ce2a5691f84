// Words over the game: chat, the open vote, hints, and notices.
#pragma once

#include "client/core/room_state.h"
#include "client/view/canvas.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace marble::client {

/// Draws the recent lines, and while the player is `typing`, older ones too. `bottom` is where the last one
/// ends.
void draw_chat(Canvas& canvas, const RoomState& room, bool typing, float bottom, Time now);

/// Draws the open vote. `how` says how to vote, or is empty for someone who cannot.
void draw_vote(Canvas& canvas, const VoteState& vote_state, Ticks left, std::string_view how, Vec2 corner);

/// Draws the hints at the bottom, one above the other.
void draw_hints(Canvas& canvas, std::span<const std::string> hints);

/// Draws a message in the middle of the window, wrapped to fit, with a bar under it if there is `progress`.
void draw_notice(Canvas& canvas, std::string_view title, std::string_view message,
                 std::optional<double> progress = std::nullopt);

/// Draws the bars and the word that tell an instant replay from play.
void draw_replay_frame(Canvas& canvas);

/// Draws a message at the edge that does not stop the game.
void draw_warning(Canvas& canvas, std::string_view message, bool is_good_news = false);

} // namespace marble::client
