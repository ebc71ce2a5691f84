// Measures how well the netcode serves a set of clients.
#pragma once

#include "client/core/client.h"
#include "tools/harness/event_matcher.h"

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
    /// How far the own marble moved in one frame in a way that the physics does not explain.
    Percentiles own_slide;
    std::uint64_t input_changes = 0;
    /// The bumps are the own marble's with others. The falls and pick-ups are all that a client showed.
    MatchCounts bumps;
    MatchCounts falls;
    MatchCounts pick_ups;
    /// The places in all rounds that were played to their results.
    std::uint64_t places = 0;
    std::uint64_t results = 0;
    /// The unknown window is summed over the frames in which a rival was near.
    Time unknown_window{};
    std::uint64_t frames_near_rival = 0;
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

/// Returns the report. The `fast` clients' figures, if there are any, are a part of it.
std::string to_text(const NetStats& stats, bool json, const NetStats* fast = nullptr);

/// Watches one client. It keeps what the client drew until it is known where the marbles really were.
class NetStatsCollector {
public:
    /// Observes a frame, with its input, and all the bytes that the server has sent so far.
    void observe(const client::Client& client, Input input, std::uint64_t bytes_down, Time elapsed,
                 NetStats& stats);

    /// Compares the frame that was drawn for the tick of `truth`, if there was one.
    void judge(const Round& truth, NetStats& stats);
    /// Notes something that really happened. Call it before `judge` gets that tick.
    void note_real(const Event& event, Tick tick);

    /// Adds the client's own counters. Call it once, at the end.
    static void total(const client::Client& client, NetStats& stats);

private:
    struct Frame {
        Tick tick;
        client::MarblePoses poses;
    };

    /// Returns null for an event that is not counted.
    EventMatcher* matcher_for(const Event& event);
    void count_traffic(const client::Client& client, std::uint64_t bytes_down, Time elapsed, NetStats& stats);

    std::uint64_t world_number_ = 0;
    Slot own_ = 0;
    std::deque<Frame> frames_;
    Input last_input_;
    bool has_results_ = false;
    EventMatcher bumps_{Ticks{10}, Ticks{25}};
    // Those of an interpolated marble are shown a round trip and more after the tick of the own one.
    EventMatcher falls_{Ticks{30}, Ticks{100}};
    EventMatcher pick_ups_{Ticks{30}, Ticks{100}};
    NetStats::Payload counted_;
};

} // namespace marble::tools
