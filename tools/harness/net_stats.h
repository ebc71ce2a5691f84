// Measures how well the netcode serves a set of clients.
#pragma once

#include "client/core/client.h"

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace marble::tools {

/// A histogram of distances, kept to 0.01 px in constant memory.
class Percentiles {
public:
    void add(Fixed distance);
    /// Returns a percentile in px, or nothing if there are no samples.
    std::optional<double> percentile(int percent) const;

private:
    std::vector<std::uint64_t> counts_;
    std::uint64_t total_ = 0;
};

/// The statistics, summed over all clients.
struct NetStats {
    int joined = 0;
    int dropped = 0;
    std::uint64_t snapshots = 0;
    std::uint64_t desyncs = 0;
    std::uint64_t ticks_played = 0;
    std::uint64_t ticks_guessed = 0;
    Percentiles own_error;
    Percentiles rival_error;
    std::uint64_t input_changes = 0;
    std::uint64_t bumps = 0;
    /// The bumps that clients showed, including the ones that they foresaw wrongly.
    std::uint64_t bumps_shown = 0;
    /// The input delay is summed over the frames in which a marble was rolling.
    Time input_delay{};
    std::uint64_t frames = 0;
    /// The time for which marbles were rolling.
    Time rolling{};

    struct Payload {
        std::uint64_t down = 0;
        std::uint64_t up = 0;
        Time time{};
    };
    Payload always;
    /// This payload leaves out the quiet between rounds.
    Payload in_play;
};

std::string to_text(const NetStats& stats, bool json);

/// Watches one client. It keeps what the client drew until it is known where the marbles really were.
class NetStatsCollector {
public:
    /// Observes a frame, with its input, and all the bytes that the server has sent so far.
    void observe(const client::Client& client, Input input, std::uint64_t bytes_down, Time elapsed,
                 NetStats& stats);

    /// Compares the frame that was drawn for the tick of `truth`, if there was one.
    void judge(const Round& truth, NetStats& stats);

    /// Adds the client's own counters. Call it once, at the end.
    static void total(const client::Client& client, NetStats& stats);

private:
    struct Frame {
        Tick tick;
        client::MarblePoses poses;
    };

    void count_bumps(const client::ClientWorld& world, NetStats& stats);
    void count_traffic(const client::Client& client, std::uint64_t bytes_down, Time elapsed, NetStats& stats);

    std::uint64_t world_number_ = 0;
    Slot own_ = 0;
    std::deque<Frame> frames_;
    Input last_input_;
    /// Plays from one snapshot to the next, to count the bumps that really happened in between.
    std::optional<client::Prediction> replay_;
    NetStats::Payload counted_;
};

} // namespace marble::tools
