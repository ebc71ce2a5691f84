#include "client/store/tour.h"

#include "common/rules/standings.h"

namespace marble::client {
namespace {

constexpr std::array<TourStage, stages_per_chapter * tour_chapters.size()> stages{{
    {"First Roll", "Steer to the chequered exit. A marble keeps rolling, so push the other way to brake."},
    {"Catwalks", "Take more gems than the bots. A fall spills some of yours.", Skill::Easy, 4},
    {"The Ring", "Dash into a marble to knock it off. Sand saves whoever brakes in time.", Skill::Easy, 4},
    {"Stadium", "Next to the ball, your dash is a kick. Get behind the ball first.", Skill::Easy, 4},

    {"Windmills", "Pass the gates in order. Go round each windmill the way that it turns."},
    {"Bulldozers", "Stay in the zone to score, and let the blades clear it for you.", Skill::Easy, 4},
    {"Ferries", "A ferry carries you only while you stay on it: brake as you roll aboard."},
    {"Sweeper", "Keep just behind an arm, and shove the others into the next one.", Skill::Normal, 4},

    {"Leapfrog", "Hit a ramp straight. You can still steer a little in the air."},
    {"High Flyers", "The gems over the gulf go to those who jump it.", Skill::Normal, 4},
    {"Ski Lift", "Nothing slows you on ice, so turn early. A teleporter keeps your speed."},
    {"Ice Rink", "The boards carry the ball round to the goal. Wait where it will come out.", Skill::Normal,
     4},

    {"Open Sesame", "A switch opens the short cut with its number, but not for long."},
    {"Three Peaks", "Each hill is a dome. Arrive slowly, and keep pushing uphill.", Skill::Normal, 5},
    {"Crosswinds", "Lean into a gust before it reaches you, or wait for the lull."},
    {"Oubliette", "A trapdoor rattles before it opens. That is the time to shove.", Skill::Normal, 6},

    {"Black Holes", "Dive for the rich gems while a hole's pull is off.", Skill::Hard, 4},
    {"Stamping Mill", "Everything here keeps one beat. Find it, and you need never stop."},
    {"Foosball", "Shoot when the sliding men leave a gap.", Skill::Hard, 4},
    {"Dome", "All that you have learned, against five hard bots. Hold the top.", Skill::Hard, 6},
}};

} // namespace

std::span<const TourStage> tour_stages() {
    return stages;
}

std::optional<std::size_t> medal_for_round(const Round& round, const Setup& setup, Slot player) {
    if (!round.in_use(player)) {
        return std::nullopt;
    }
    if (setup.has_ball()) {
        const Team team = round.players[player].team;
        const int margin = round.goals[index(team)] - round.goals[1 - index(team)];
        if (winner(round, setup) == Winner{team}) {
            return margin >= 2 ? 0 : 1;
        }
        return margin >= -1 && round.goals[index(team)] > 0 ? std::optional<std::size_t>{2} : std::nullopt;
    }
    const std::vector<Placed> all = places(round, setup);
    const std::size_t place = std::ranges::find(all, player, &Placed::slot)->place;
    return place <= medal_names.size() && round.players[player].score > 0 ? std::optional{place - 1}
                                                                          : std::nullopt;
}

std::optional<std::size_t> TourProgress::medal_on(std::string_view level) const {
    const auto found = medals.find(level);
    return found != medals.end() ? std::optional{found->second} : std::nullopt;
}

void TourProgress::award(std::string_view level, std::size_t medal) {
    medals[std::string{level}] = std::min(medal, medal_on(level).value_or(medal));
}

int TourProgress::stars() const {
    std::size_t sum = 0;
    for (const TourStage& stage : stages) {
        sum += stars_for(medal_on(stage.level));
    }
    return static_cast<int>(sum);
}

bool TourProgress::is_open(std::size_t stage) const {
    const auto won =
        std::ranges::count_if(stages, [&](const TourStage& one) { return medals.contains(one.level); });
    return stage < static_cast<std::size_t>(won) + 2 || medals.contains(stages[stage].level);
}

std::uint8_t TourProgress::patterns() const {
    return static_cast<std::uint8_t>(
        Skin::free_patterns +
        std::ranges::count_if(stars_for_patterns, [&](int needed) { return stars() >= needed; }));
}

} // namespace marble::client
