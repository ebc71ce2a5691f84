// Measures how well the netcode serves a set of clients.
#pragma once

#include "client/core/client.h"

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace marble {

/// Distances, kept to 0.01 px in constant memory.
class Distances {
public:
    void add(Fixed distance);
    /// In px. Nothing if there are no samples.
    std::optional<double> percentile(int percent) const;

private:
    std::vector<std::uint64_t> counts_;
    std::uint64_t total_ = 0;
};

/// Sums over all clients.
struct Figures {
    int joined = 0;
    int dropped = 0;
    std::uint64_t snapshots = 0;
    std::uint64_t desyncs = 0;
    std::uint64_t ticks_played = 0;
    std::uint64_t ticks_guessed = 0;
    Distances own_error;
    Distances rival_error;
    std::uint64_t input_changes = 0;
    std::uint64_t bumps = 0;
    /// Those that clients showed, including the ones that they foresaw wrongly.
    std::uint64_t bumps_shown = 0;
    /// Summed over the frames in which a marble was rolling.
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
    /// Without the quiet between rounds.
    Payload in_play;
};

std::string to_text(const Figures& figures, bool json);

/// Watches one client. It keeps what the client drew until it is known where the marbles really were.
class Meter {
public:
    /// Call after every frame, with the input of that frame, and all the bytes that the server has sent so
    /// far.
    void observe(const Client& client, Input input, std::uint64_t bytes_down, Time elapsed, Figures& figures);

    /// Compares the frame that was drawn for the tick of `truth`, if there was one.
    void judge(const Round& truth, Figures& figures);

    /// Call once, at the end.
    static void total(const Client& client, Figures& figures);

private:
    struct Frame {
        Tick tick;
        Scene scene;
    };

    void count_bumps(const Game& game, Figures& figures);
    void count_traffic(const Client& client, std::uint64_t bytes_down, Time elapsed, Figures& figures);

    std::uint64_t game_ = 0;
    Slot own_ = 0;
    std::deque<Frame> frames_;
    Input last_input_;
    /// Plays from one snapshot to the next, to count the bumps that really happened in between.
    std::optional<Prediction> replay_;
    Figures::Payload counted_;
};

} // namespace marble
