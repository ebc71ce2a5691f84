// Real clients without windows, steered by bots, over real UDP.
#pragma once

#include "client/online/online_client.h"
#include "tools/figures.h"
#include "tools/pilot.h"

#include <memory>
#include <string>
#include <vector>

namespace marble {

class Crowd {
public:
    /// One client for each name in `config`.
    static Result<Crowd> connect(const ClientConfig& config, const Conditions& added = {},
                                 Hands hands = Hands::Stick);

    /// Waits for the next frame and plays it.
    void play_frame();

    Client& first() { return members_.front().online->client(); }
    /// Some client has neither got in nor given up.
    bool is_connecting() const;
    /// Every client has given up.
    bool is_gone() const;
    /// Why the first client that gave up did so.
    std::optional<Error> failure() const;

    Figures figures() const;

private:
    struct Member {
        std::unique_ptr<OnlineClient> online;
        Pilot pilot;
        Meter meter{};
    };

    std::vector<Member> members_;
    bool pumps_ = false;
    SurveyCache surveys_;
    Figures figures_;
    Time last_frame_{};
    Time next_frame_{};
};

} // namespace marble
