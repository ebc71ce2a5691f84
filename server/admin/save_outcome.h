// Lets a command wait a moment for the disk, so that it can say whether its change is saved.
#pragma once

#include <chrono>
#include <cstdint>
#include <future>

namespace marble::server {

enum class SaveOutcome : std::uint8_t { Saved, StillQueued, Failed };

/// Waits for a future that an `AdminBackend` gave for a write.
inline SaveOutcome await_save(std::future<void> saved) {
    constexpr std::chrono::seconds limit{1};
    if (saved.wait_for(limit) != std::future_status::ready) {
        return SaveOutcome::StillQueued;
    }
    try {
        saved.get();
        return SaveOutcome::Saved;
    } catch (const std::future_error&) {
        return SaveOutcome::Failed;
    }
}

} // namespace marble::server
