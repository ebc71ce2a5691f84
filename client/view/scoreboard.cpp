#include "client/view/scoreboard.h"

#include <fmt/core.h>

namespace marble {
namespace {

struct Row {
    std::size_t place;
    Slot slot;
};

/// The first `limit` places, except that this client's players always get a row.
std::vector<Row> rows_to_show(const Game& game, std::size_t limit) {
    std::vector<Row> rows;
    for (const Slot slot : standings(game.confirmed())) {
        rows.push_back({rows.size() + 1, slot});
    }
    for (std::size_t i = rows.size(); i > 0 && rows.size() > limit; --i) {
        if (!game.is_own(rows[i - 1].slot)) {
            rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(i) - 1);
        }
    }
    return rows;
}

/// The part that both tables share: place, colour, name, and the score at the right end of `box`.
void draw_row(Canvas& canvas, const Client& client, const Game& game, Row row, sf::FloatRect box,
              float name_width) {
    const float size = box.height * 0.6F;
    const float y = box.top + box.height / 2;
    const Player& player = game.confirmed().players[row.slot];
    if (game.is_own(row.slot)) {
        canvas.panel(box, colour(rgb::white, 0.14F));
    }
    canvas.text(std::to_string(row.place), {box.left + 1.6F * size, y},
                {size, colour(rgb::quiet_text), Align::Right});
    canvas.dot({box.left + 2.5F * size, y}, size * 0.45F, colour(marble_rgb(row.slot)));
    canvas.text(canvas.fitted(client.seat(row.slot).name, size, name_width), {box.left + 3.3F * size, y},
                {size});
    canvas.text(std::to_string(player.score), {box.left + box.width - size / 2, y},
                {size, colour(player.finish_time ? rgb::gold : rgb::text), Align::Right});
}

} // namespace

void draw_standings(Canvas& canvas, const Client& client, const Game& game) {
    constexpr float width = 210;
    constexpr float row_height = 24;
    const std::vector<Row> rows = rows_to_show(game, 6);
    if (rows.empty()) {
        return;
    }
    sf::FloatRect box{canvas.size().x - width - 12, 12, width,
                      row_height * static_cast<float>(rows.size()) + 12};
    canvas.panel(box);
    box = {box.left + 6, box.top + 6, width - 12, row_height};
    for (const Row row : rows) {
        draw_row(canvas, client, game, row, box, 98);
        box.top += row_height;
    }
}

void draw_scoreboard(Canvas& canvas, const Client& client, const Game& game, std::string_view title,
                     std::string_view footer) {
    constexpr float width = 640;
    constexpr float row_height = 30;
    const std::vector<Row> rows = rows_to_show(game, 14);
    const float height = row_height * static_cast<float>(rows.size()) + 156;
    const sf::Vector2f corner = (canvas.size() - sf::Vector2f{width, height}) / 2.F;
    const float middle = corner.x + width / 2;
    canvas.panel({corner, {width, height}}, colour(rgb::panel, 0.92F));
    canvas.text(canvas.fitted(title, 30, width - 40), {middle, corner.y + 42},
                {30, colour(rgb::gold), Align::Centre});
    canvas.text(footer, {middle, corner.y + height - 26}, {15, colour(rgb::quiet_text), Align::Centre});

    const float ping_x = corner.x + 420;
    const float time_x = corner.x + 520;
    const TextStyle heading{13, colour(rgb::quiet_text), Align::Right};
    if (const std::size_t all = standings(game.confirmed()).size(); all > rows.size()) {
        canvas.text(fmt::format("{} OF {} PLAYERS", rows.size(), all), {corner.x + 36, corner.y + 88},
                    {13, heading.fill});
    }
    canvas.text("PING", {ping_x, corner.y + 88}, heading);
    canvas.text("TIME", {time_x, corner.y + 88}, heading);
    canvas.text("SCORE", {corner.x + width - 29, corner.y + 88}, heading);

    sf::FloatRect box{corner.x + 20, corner.y + 104, width - 40, row_height};
    for (const Row row : rows) {
        const Player& player = game.confirmed().players[row.slot];
        const float y = box.top + row_height / 2;
        draw_row(canvas, client, game, row, box, 270);
        const SeatInfo& seat = client.seat(row.slot);
        const std::string ping = seat.away ? "away" : fmt::format("{} ms", seat.ping.count());
        canvas.text(player.bot ? "bot" : ping, {ping_x, y}, {15, colour(rgb::quiet_text), Align::Right});
        canvas.text(player.finish_time ? fmt::format("{:.2f} s", player.finish_time->count() / 100.0)
                                       : "\u2013",
                    {time_x, y}, {17, colour(rgb::text), Align::Right});
        box.top += row_height;
    }
}

} // namespace marble
