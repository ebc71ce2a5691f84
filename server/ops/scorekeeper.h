// Puts results on record, and only then tells the players that they are saved.
#pragma once

#include "server/host/host.h"
#include "server/ops/log.h"
#include "server/records/replay_archive.h"

#include <functional>

namespace marble {

class Scorekeeper {
public:
    /// Runs a job on some other thread, one at a time.
    using Offload = std::function<void(std::function<void()>)>;

    /// All of these must last as long as the records are being written.
    Scorekeeper(Host& host, Registrar& records, ReplayArchive& replays, Log& log, Offload offload)
        : host_(host), records_(records), replays_(replays), log_(log), offload_(std::move(offload)) {}

    // None of these waits.
    void handle(const FinishTime& finish);
    void handle(const RoundResult& result);
    void handle(LeaderboardWanted wanted);

private:
    void save(const FinishTime& finish, Date date, const ReplayArchive::Pin& pin);
    void save(const RoundResult& result, Date date);
    void whisper(const PublicKey& identity, std::string text);

    Host& host_;
    Registrar& records_;
    ReplayArchive& replays_;
    Log& log_;
    Offload offload_;
};

} // namespace marble
