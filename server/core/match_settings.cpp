#include "server/core/match_settings.h"

#include <algorithm>

namespace marble::server {

static_assert(MatchSettings::max_skill + 1 == skills.size());

MatchSettings settings_of(const ServerConfig& config) {
    MatchSettings settings{.cup = config.cup, .fill_to = config.fill_to, .rules = config.rules};
    if (std::ranges::count(config.skills, config.skills.front()) == std::ssize(config.skills)) {
        settings.skill = static_cast<std::uint8_t>(config.skills.front());
    }
    const std::size_t listed =
        config.left_out.empty() ? 0 : std::min(config.rotation.size(), max_listed_levels);
    for (std::size_t entry = 0; entry < listed; ++entry) {
        if (config.left_out.contains(config.rotation[entry]->name())) {
            settings.left_out.push_back(static_cast<std::uint16_t>(entry));
        }
    }
    return settings;
}

std::size_t max_fill_to(const ServerConfig& config) {
    constexpr std::size_t on_any_server = 16;
    return std::min(config.host ? max_players : std::max(config.fill_to, on_any_server),
                    config.players_per_arena);
}

ServerConfig with_settings(ServerConfig base, const MatchSettings& settings) {
    base.cup = settings.cup;
    base.fill_to = std::min(settings.fill_to, max_fill_to(base));
    if (settings.skill) {
        base.skills = {static_cast<Skill>(*settings.skill)};
    } else if (settings_of(base).skill) {
        base.skills = ServerConfig{}.skills;
    }
    for (const RuleOption& option : rule_options()) {
        if (!option.label.empty()) {
            option.set(base.rules, option.get(settings.rules));
        }
    }
    for (const std::uint16_t entry : settings.left_out) {
        if (entry < base.rotation.size()) {
            base.left_out.insert(base.rotation[entry]->name());
        }
    }
    return base;
}

ServerConfig with_choices_of(ServerConfig base, const ServerConfig& chosen) {
    base = with_settings(std::move(base), settings_of(chosen));
    base.left_out = chosen.left_out;
    return base;
}

} // namespace marble::server
