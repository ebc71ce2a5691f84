#include "tools/crowd.h"

#include "common/udp/clock.h"

#include <algorithm>
#include <thread>

namespace marble {

Result<Crowd> Crowd::connect(const ClientConfig& config, const Conditions& added, Hands hands) {
    Crowd crowd;
    crowd.pumps_ = added != Conditions{};
    for (const std::string& name : config.names) {
        ClientConfig one = config;
        one.names = {name};
        auto online = OnlineClient::connect(std::move(one), added);
        if (!online) {
            return online.error();
        }
        crowd.members_.push_back({std::move(*online), Pilot{crowd.members_.size(), hands}});
    }
    crowd.last_frame_ = crowd.next_frame_ = real_time();
    return crowd;
}

void Crowd::play_frame() {
    while (pumps_ && real_time() + OnlineClient::pump_interval < next_frame_) {
        for (Member& member : members_) {
            member.online->pump();
        }
        std::this_thread::sleep_for(OnlineClient::pump_interval);
    }
    std::this_thread::sleep_for(next_frame_ - real_time());
    const Time now = real_time();
    const Time elapsed = now - std::exchange(last_frame_, now);
    next_frame_ = std::max(next_frame_ + usual_frame_time, now);
    for (Member& member : members_) {
        const Input input = member.pilot.steer(member.online->client(), surveys_);
        member.online->update({input});
        member.meter.observe(member.online->client(), input, member.online->bytes_down(), elapsed, figures_);
        if (const Game* game = member.online->client().game()) {
            member.meter.judge(game->confirmed(), figures_);
        }
    }
}

bool Crowd::is_connecting() const {
    return std::any_of(members_.begin(), members_.end(), [](const Member& member) {
        const Link& link = member.online->client().link();
        return !link.joined() && !link.failure();
    });
}

bool Crowd::is_gone() const {
    return std::all_of(members_.begin(), members_.end(), [](const Member& member) {
        return member.online->client().link().failure().has_value();
    });
}

std::optional<Error> Crowd::failure() const {
    for (const Member& member : members_) {
        if (const std::optional<Error>& failure = member.online->client().link().failure()) {
            return failure;
        }
    }
    return std::nullopt;
}

Figures Crowd::figures() const {
    Figures figures = figures_;
    for (const Member& member : members_) {
        Meter::total(member.online->client(), figures);
    }
    return figures;
}

} // namespace marble
