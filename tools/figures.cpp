#include "tools/figures.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace marble {
namespace {

using Json = nlohmann::ordered_json;

constexpr Fixed resolution = 0.01_px;
constexpr Fixed largest_distance = 2000_px;
constexpr Fixed rival_range = 160_px;
constexpr std::size_t max_frames = 256;

Json percentiles(const Distances& distances) {
    Json json;
    for (const int percent : {50, 95, 99}) {
        const auto value = distances.percentile(percent);
        json[fmt::format("p{}", percent)] = value ? Json(*value) : Json(nullptr);
    }
    return json;
}

double rate(std::uint64_t count, double per) {
    return per > 0 ? std::round(100 * static_cast<double>(count) / per) / 100 : 0;
}

void compare(const Scene& scene, const Round& truth, Slot own, Figures& figures) {
    const std::vector<Marble>& marbles = truth.world.marbles;
    if (truth.phase != Phase::Playing || marbles[own].state != MarbleState::Rolling) {
        return;
    }
    for (Slot slot = 0; slot < scene.size(); ++slot) {
        if (scene[slot].state == MarbleState::Rolling && marbles[slot].state == MarbleState::Rolling &&
            squared(marbles[slot].position - marbles[own].position) <= squared(rival_range)) {
            Distances& errors = slot == own ? figures.own_error : figures.rival_error;
            errors.add(length(scene[slot].position - marbles[slot].position));
        }
    }
}

} // namespace

void Distances::add(Fixed distance) {
    const auto bucket =
        static_cast<std::size_t>((std::min(distance, largest_distance) + resolution / 2) / resolution);
    counts_.resize(std::max(counts_.size(), bucket + 1));
    ++counts_[bucket];
    ++total_;
}

std::optional<double> Distances::percentile(int percent) const {
    std::uint64_t seen = 0;
    for (std::size_t bucket = 0; bucket < counts_.size(); ++bucket) {
        seen += counts_[bucket];
        if (seen * 100 >= total_ * static_cast<std::uint64_t>(percent)) {
            return in_px(resolution * static_cast<int>(bucket));
        }
    }
    return std::nullopt;
}

std::string to_text(const Figures& figures, bool json) {
    const auto seconds = [](Time time) { return std::chrono::duration<double>{time}.count(); };
    const double rolling_s = seconds(figures.rolling);
    const auto delay_us = static_cast<std::uint64_t>(figures.input_delay.count());
    const Json report{
        {"joined", figures.joined},
        {"dropped", figures.dropped},
        {"snapshots", figures.snapshots},
        {"desyncs", figures.desyncs},
        {"late_inputs_percent", rate(100 * figures.ticks_guessed, static_cast<double>(figures.ticks_played))},
        {"own_error_px", percentiles(figures.own_error)},
        {"rival_error_px", percentiles(figures.rival_error)},
        {"input_delay_ms", rate(delay_us, 1000 * static_cast<double>(figures.frames))},
        {"input_changes_per_s", rate(figures.input_changes, rolling_s)},
        {"bumps_per_minute", rate(figures.bumps, rolling_s / 60)},
        {"bumps_shown_per_minute", rate(figures.bumps_shown, rolling_s / 60)},
        {"down_bytes_per_s", rate(figures.always.down, seconds(figures.always.time))},
        {"up_bytes_per_s", rate(figures.always.up, seconds(figures.always.time))},
        {"down_bytes_per_s_in_play", rate(figures.in_play.down, seconds(figures.in_play.time))},
        {"up_bytes_per_s_in_play", rate(figures.in_play.up, seconds(figures.in_play.time))}};
    if (json) {
        return report.dump() + '\n';
    }
    std::string text;
    for (const auto& [key, value] : report.items()) {
        std::string shown = value.dump();
        if (value.is_object()) {
            shown = value["p50"].is_null() ? "no samples"
                                           : fmt::format("p50 {}  p95 {}  p99 {}", value["p50"].dump(),
                                                         value["p95"].dump(), value["p99"].dump());
        }
        text += fmt::format("{:<25} {}\n", key, shown);
    }
    return text;
}

void Meter::observe(const Client& client, Input input, std::uint64_t bytes_down, Time elapsed,
                    Figures& figures) {
    if (!client.link().joined() || client.link().failure()) {
        return;
    }
    count_traffic(client, bytes_down, elapsed, figures);
    const Game* game = client.game();
    if (game == nullptr) {
        return;
    }
    if (std::exchange(game_, client.counters().games) != client.counters().games) {
        frames_.clear();
        replay_.emplace(game->setup(), std::vector<Slot>{}, game->confirmed(), true);
    }
    own_ = game->own_slots().front();
    const Round& predicted = game->predicted();
    if (predicted.phase == Phase::Playing && predicted.world.marbles[own_].state == MarbleState::Rolling) {
        figures.rolling += elapsed;
        ++figures.frames;
        figures.input_changes += std::exchange(last_input_, input) == input ? 0U : 1U;
        figures.input_delay += client.input_delay();
    }
    count_bumps(*game, figures);
    if (frames_.size() == max_frames) {
        frames_.pop_front();
    }
    frames_.push_back({predicted.tick, game->scene(0)});
}

void Meter::judge(const Round& truth, Figures& figures) {
    for (; !frames_.empty() && frames_.front().tick <= truth.tick; frames_.pop_front()) {
        if (frames_.front().tick == truth.tick) {
            compare(frames_.front().scene, truth, own_, figures);
        }
    }
}

void Meter::count_bumps(const Game& game, Figures& figures) {
    const auto own_among = [&](const std::vector<Event>& bumps) {
        return static_cast<std::uint64_t>(std::count_if(bumps.begin(), bumps.end(), [&](const Event& bump) {
            return bump.kind == EventKind::MarbleBump && (bump.marble == own_ || bump.other == own_);
        }));
    };
    figures.bumps_shown += own_among(game.events());
    if (replay_ && replay_->present().tick != game.confirmed().tick) {
        std::vector<Event> bumps;
        replay_->play_to(game.confirmed().tick, InputLog{{}, 0}, bumps);
        replay_->restore(game.confirmed());
        figures.bumps += own_among(bumps);
    }
}

void Meter::count_traffic(const Client& client, std::uint64_t bytes_down, Time elapsed, Figures& figures) {
    const Figures::Payload before = std::exchange(counted_, {bytes_down, client.link().traffic().bytes_out});
    const auto add_to = [&](Figures::Payload& payload) {
        payload.down += counted_.down - before.down;
        payload.up += counted_.up - before.up;
        payload.time += elapsed;
    };
    add_to(figures.always);
    if (client.game() != nullptr && client.game()->confirmed().phase == Phase::Playing) {
        add_to(figures.in_play);
    }
}

void Meter::total(const Client& client, Figures& figures) {
    figures.joined += client.link().joined() ? 1 : 0;
    figures.dropped +=
        (client.link().joined() && client.link().failure()) || client.counters().fresh_starts > 1 ? 1 : 0;
    figures.snapshots += client.counters().snapshots;
    figures.desyncs += client.counters().desyncs;
    figures.ticks_played += client.counters().ticks_played;
    figures.ticks_guessed += client.counters().ticks_guessed;
}

} // namespace marble
