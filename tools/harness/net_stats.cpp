#include "tools/harness/net_stats.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace marble::tools {
namespace {

using Json = nlohmann::ordered_json;

constexpr Fixed resolution = 0.01_px;
constexpr Fixed largest_distance = 2000_px;
constexpr Fixed rival_range = 160_px;
constexpr std::size_t max_frames = 256;

Json percentiles(const Percentiles& distances) {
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

void compare(const client::MarblePoses& poses, const Round& truth, Slot own, NetStats& stats) {
    const std::vector<Marble>& marbles = truth.world.marbles;
    if (truth.phase != Phase::Playing || marbles[own].state != MarbleState::Rolling) {
        return;
    }
    for (Slot slot = 0; slot < poses.size(); ++slot) {
        if (poses[slot].state == MarbleState::Rolling && marbles[slot].state == MarbleState::Rolling &&
            squared(marbles[slot].position - marbles[own].position) <= squared(rival_range)) {
            Percentiles& errors = slot == own ? stats.own_error : stats.rival_error;
            errors.add(length(poses[slot].position - marbles[slot].position));
        }
    }
}

} // namespace

void Percentiles::add(Fixed distance) {
    const auto bucket =
        static_cast<std::size_t>((std::min(distance, largest_distance) + resolution / 2) / resolution);
    counts_.resize(std::max(counts_.size(), bucket + 1));
    ++counts_[bucket];
    ++total_;
}

std::optional<double> Percentiles::percentile(int percent) const {
    std::uint64_t seen = 0;
    for (std::size_t bucket = 0; bucket < counts_.size(); ++bucket) {
        seen += counts_[bucket];
        if (seen * 100 >= total_ * static_cast<std::uint64_t>(percent)) {
            return in_px(resolution * static_cast<int>(bucket));
        }
    }
    return std::nullopt;
}

std::string to_text(const NetStats& stats, bool json) {
    const auto seconds = [](Time time) { return std::chrono::duration<double>{time}.count(); };
    const double rolling_s = seconds(stats.rolling);
    const auto delay_us = static_cast<std::uint64_t>(stats.input_delay.count());
    const Json report{
        {"joined", stats.joined},
        {"dropped", stats.dropped},
        {"snapshots", stats.snapshots},
        {"desyncs", stats.desyncs},
        {"late_inputs_percent", rate(100 * stats.ticks_guessed, static_cast<double>(stats.ticks_played))},
        {"own_error_px", percentiles(stats.own_error)},
        {"rival_error_px", percentiles(stats.rival_error)},
        {"input_delay_ms", rate(delay_us, 1000 * static_cast<double>(stats.frames))},
        {"input_changes_per_s", rate(stats.input_changes, rolling_s)},
        {"bumps_per_minute", rate(stats.bumps, rolling_s / 60)},
        {"bumps_shown_per_minute", rate(stats.bumps_shown, rolling_s / 60)},
        {"down_bytes_per_s", rate(stats.always.down, seconds(stats.always.time))},
        {"up_bytes_per_s", rate(stats.always.up, seconds(stats.always.time))},
        {"down_bytes_per_s_in_play", rate(stats.in_play.down, seconds(stats.in_play.time))},
        {"up_bytes_per_s_in_play", rate(stats.in_play.up, seconds(stats.in_play.time))}};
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

void NetStatsCollector::observe(const client::Client& client, Input input, std::uint64_t bytes_down,
                                Time elapsed, NetStats& stats) {
    if (!client.connection().joined() || client.connection().failure()) {
        return;
    }
    count_traffic(client, bytes_down, elapsed, stats);
    const client::ClientWorld* world = client.world();
    if (world == nullptr) {
        return;
    }
    if (world_number_ != client.counters().worlds) {
        world_number_ = client.counters().worlds;
        frames_.clear();
        replay_.emplace(world->setup(), std::vector<Slot>{}, world->confirmed(), true);
    }
    own_ = world->own_slots().front();
    const Round& predicted = world->predicted();
    if (predicted.phase == Phase::Playing && predicted.world.marbles[own_].state == MarbleState::Rolling) {
        stats.rolling += elapsed;
        ++stats.frames;
        if (last_input_ != input) {
            last_input_ = input;
            ++stats.input_changes;
        }
        stats.input_delay += client.input_delay();
    }
    count_bumps(*world, stats);
    if (frames_.size() == max_frames) {
        frames_.pop_front();
    }
    frames_.push_back({predicted.tick, world->poses(0)});
}

void NetStatsCollector::judge(const Round& truth, NetStats& stats) {
    for (; !frames_.empty() && frames_.front().tick <= truth.tick; frames_.pop_front()) {
        if (frames_.front().tick == truth.tick) {
            compare(frames_.front().poses, truth, own_, stats);
        }
    }
}

void NetStatsCollector::count_bumps(const client::ClientWorld& world, NetStats& stats) {
    const auto own_among = [&](const std::vector<Event>& bumps) {
        return static_cast<std::uint64_t>(std::ranges::count_if(bumps, [&](const Event& bump) {
            return bump.kind == EventKind::MarbleBump && (bump.marble == own_ || bump.other == own_);
        }));
    };
    stats.bumps_shown += own_among(world.events());
    if (replay_ && replay_->present().tick != world.confirmed().tick) {
        std::vector<Event> bumps;
        replay_->simulate_to(world.confirmed().tick, client::InputHistory{{}, 0}, bumps);
        replay_->rollback(world.confirmed());
        stats.bumps += own_among(bumps);
    }
}

void NetStatsCollector::count_traffic(const client::Client& client, std::uint64_t bytes_down, Time elapsed,
                                      NetStats& stats) {
    const NetStats::Payload before =
        std::exchange(counted_, {bytes_down, client.connection().traffic().bytes_out});
    const auto add_to = [&](NetStats::Payload& payload) {
        payload.down += counted_.down - before.down;
        payload.up += counted_.up - before.up;
        payload.time += elapsed;
    };
    add_to(stats.always);
    if (client.world() != nullptr && client.world()->confirmed().phase == Phase::Playing) {
        add_to(stats.in_play);
    }
}

void NetStatsCollector::total(const client::Client& client, NetStats& stats) {
    if (client.connection().joined()) {
        ++stats.joined;
    }
    if ((client.connection().joined() && client.connection().failure()) ||
        client.counters().fresh_starts > 1) {
        ++stats.dropped;
    }
    stats.snapshots += client.counters().snapshots;
    stats.desyncs += client.counters().desyncs;
    stats.ticks_played += client.counters().ticks_played;
    stats.ticks_guessed += client.counters().ticks_guessed;
}

} // namespace marble::tools
