#include "tools/harness/net_stats.h"

#include "common/rules/standings.h"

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

Json report_of(const NetStats& stats) {
    const auto seconds = [](Time time) { return std::chrono::duration<double>{time}.count(); };
    const auto mean_ms = [](Time sum, std::uint64_t count) {
        return rate(static_cast<std::uint64_t>(sum.count()), 1000 * static_cast<double>(count));
    };
    const auto percent = [](std::uint64_t part, std::uint64_t whole) {
        return rate(100 * part, static_cast<double>(whole));
    };
    const double rolling_s = seconds(stats.rolling);
    return {{"joined", stats.joined},
            {"dropped", stats.dropped},
            {"snapshots", stats.snapshots},
            {"desyncs", stats.desyncs},
            {"late_inputs_percent", percent(stats.ticks_guessed, stats.ticks_played)},
            {"own_error_px", percentiles(stats.own_error)},
            {"rival_error_px", percentiles(stats.rival_error)},
            {"correction_px", percentiles(stats.own_slide)},
            {"input_delay_ms", mean_ms(stats.input_delay, stats.frames)},
            {"unknown_window_ms", mean_ms(stats.unknown_window, stats.frames_near_rival)},
            {"input_changes_per_s", rate(stats.input_changes, rolling_s)},
            {"bumps_per_minute", rate(stats.bumps.real, rolling_s / 60)},
            {"bumps_shown_per_minute", rate(stats.bumps.shown, rolling_s / 60)},
            {"phantom_bumps_percent", percent(stats.bumps.phantoms, stats.bumps.shown)},
            {"hard_bumps_missed_percent", percent(stats.bumps.hard_missed, stats.bumps.hard)},
            {"falls_shown", stats.falls.shown},
            {"falls_taken_back", stats.falls.phantoms},
            {"pick_ups_shown", stats.pick_ups.shown},
            {"pick_ups_taken_back", stats.pick_ups.phantoms},
            {"mean_place", stats.results > 0 ? Json(rate(stats.places, static_cast<double>(stats.results)))
                                             : Json(nullptr)},
            {"down_bytes_per_s", rate(stats.always.down, seconds(stats.always.time))},
            {"up_bytes_per_s", rate(stats.always.up, seconds(stats.always.time))},
            {"down_bytes_per_s_in_play", rate(stats.in_play.down, seconds(stats.in_play.time))},
            {"up_bytes_per_s_in_play", rate(stats.in_play.up, seconds(stats.in_play.time))}};
}

std::string lines_of(const Json& report) {
    std::string text;
    for (const auto& [key, value] : report.items()) {
        std::string shown = value.is_null() ? "no samples" : value.dump();
        if (value.is_object()) {
            shown = value["p50"].is_null() ? "no samples"
                                           : fmt::format("p50 {}  p95 {}  p99 {}", value["p50"].dump(),
                                                         value["p95"].dump(), value["p99"].dump());
        }
        text += fmt::format("{:<25} {}\n", key, shown);
    }
    return text;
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

std::string to_text(const NetStats& stats, bool json, const NetStats* fast) {
    Json report = report_of(stats);
    if (!json) {
        return fast != nullptr ? fmt::format("The slow clients:\n{}\nThe fast clients:\n{}", lines_of(report),
                                             lines_of(report_of(*fast)))
                               : lines_of(report);
    }
    if (fast != nullptr) {
        report["fast"] = report_of(*fast);
    }
    return report.dump() + '\n';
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
        stats.input_delay += std::chrono::round<Time>(client.input_delay());
        stats.own_slide.add(world->own_correction().slide);
        if (const std::optional<Ticks> window = world->unknown_window()) {
            stats.unknown_window += *window;
            ++stats.frames_near_rival;
        }
    }
    for (const Event& event : world->events()) {
        if (EventMatcher* matcher = matcher_for(event)) {
            matcher->note_shown(event, predicted.tick);
        }
    }
    const bool has_results = world->confirmed().phase == Phase::Results;
    if (has_results && !has_results_ && world->confirmed().in_use(own_)) {
        const std::vector<Placed> order = places(world->confirmed(), world->setup());
        stats.places += std::ranges::find(order, own_, &Placed::slot)->place;
        ++stats.results;
    }
    has_results_ = has_results;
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
    bumps_.settle(truth.tick, stats.bumps);
    falls_.settle(truth.tick, stats.falls);
    pick_ups_.settle(truth.tick, stats.pick_ups);
}

void NetStatsCollector::note_real(const Event& event, Tick tick) {
    if (EventMatcher* matcher = world_number_ > 0 ? matcher_for(event) : nullptr) {
        matcher->note_real(event, tick);
    }
}

EventMatcher* NetStatsCollector::matcher_for(const Event& event) {
    if (event.kind == EventKind::MarbleBump) {
        return event.marble == own_ || event.other == own_ ? &bumps_ : nullptr;
    }
    if (is_pick_up(event.kind)) {
        return &pick_ups_;
    }
    return ends_rolling(event.kind) ? &falls_ : nullptr;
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
