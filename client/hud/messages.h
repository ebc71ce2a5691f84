// Words over the game: chat, the open vote, hints, and notices.
#pragma once

#include "client/core/company.h"
#include "client/view/canvas.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace marble {

/// The recent lines; or while the player is `typing`, older ones too. `bottom` is where the last one ends.
void draw_chat(Canvas& canvas, const Company& company, bool typing, float bottom, Time now);

/// `how` says how to vote, or is empty for someone who cannot.
void draw_poll(Canvas& canvas, const Poll& poll, Ticks left, std::string_view how);

/// At the bottom, one above the other.
void draw_hints(Canvas& canvas, std::span<const std::string> hints);

/// A message in the middle of the window, wrapped to fit, with a bar under it if there is `progress`.
void draw_notice(Canvas& canvas, std::string_view title, std::string_view message,
                 std::optional<double> progress = std::nullopt);

/// A message at the edge that does not stop the game.
void draw_warning(Canvas& canvas, std::string_view message, bool is_good_news = false);

} // namespace marble
