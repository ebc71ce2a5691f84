// The file that keeps a player's medals on the Tour.
#pragma once

#include "client/store/tour.h"
#include "common/base/result.h"

#include <filesystem>

namespace marble::client {

inline constexpr int tour_format = 1;
inline constexpr std::size_t max_tour_bytes = 16'384;

struct ParsedTour {
    TourProgress progress{};
    /// What was first wrong with the file. The progress has all that could be read.
    std::optional<std::string> fault{};
    bool is_newer = false;
};

ParsedTour parse_tour(std::string_view bytes);

/// Returns where the user's file is, unless there is no home folder.
std::optional<std::filesystem::path> user_tour_file();
ParsedTour load_tour(const std::optional<std::filesystem::path>& file = user_tour_file());
/// Adds a medal to those in the file. A damaged file is set aside first, and one of a newer format is left
/// alone.
std::optional<Error> save_medal(std::string_view level, std::size_t medal,
                                const std::optional<std::filesystem::path>& file = user_tour_file());

/// Returns how many patterns the user can choose from.
inline std::uint8_t unlocked_patterns() {
    return load_tour().progress.patterns();
}

} // namespace marble::client
