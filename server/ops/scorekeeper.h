// Puts results on record, and only then tells the players that they are saved.
#pragma once

#include "server/host/host.h"
#include "server/ops/log.h"
#include "server/records/registrar.h"

#include <functional>

namespace marble {

class Scorekeeper {
public:
    /// Runs a job on some other thread, one at a time.
    using Offload = std::function<void(std::function<void()>)>;

    /// All three must last as long as the records are being written.
    Scorekeeper(Host& host, Registrar& records, Log& log, Offload offload)
        : host_(host), records_(records), log_(log), offload_(std::move(offload)) {}

    // None of these waits.
    void handle(FinishTime finish);
    void handle(RoundResult result);
    void handle(LeaderboardWanted wanted);

private:
    void whisper(const PublicKey& identity, std::string text);

    Host& host_;
    Registrar& records_;
    Log& log_;
    Offload offload_;
};

} // namespace marble
