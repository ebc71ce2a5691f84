#include "common/rules/lobby.h"

#include "common/level/parse.h"
#include "common/rules/spawning.h"

namespace marble::inline rules {
namespace {

constexpr std::string_view lobby_text = R"(##################
#~~~~~~~~~~~~~~~~#
#~~~~~~~~~~~~~~~~#
#________________#
#____S______S____#
#~~~___~~~~___~~~#
#~~~_S_~~~~_S_~~~#
#~~~___~~~~___~~~#
#____S______S____#
#________________#
#~~~~~~~~~~~~~~~~#
#~~~~~~~~~~~~~~~~#
##################
---
name = "Lobby"
seconds = 86400
)";

} // namespace

const Mode& lobby_mode() {
    static const Mode mode{
        .name = "lobby",
        .title = "Lobby",
        .aim = "Roll about until everyone is ready",
        .scoring = "Nothing counts yet.",
        .admit = spawn_apart,
        .judge = [](Round& /*round*/, const Setup& /*setup*/, const Events& /*events*/) {},
        .ends_at = [](const Round& /*round*/, const Setup& setup) { return setup.time_limit(); }};
    return mode;
}

const Mode* find_mode_or_lobby(std::string_view name) {
    return name == lobby_mode().name ? &lobby_mode() : find_mode(name);
}

const std::shared_ptr<const Level>& lobby_level() {
    static const std::shared_ptr<const Level> level = parse_level(lobby_text, "lobby")->level;
    return level;
}

} // namespace marble::inline rules
