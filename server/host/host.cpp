#include "server/host/host.h"

#include "common/udp/clock.h"

#include <future>
#include <thread>

namespace marble {
namespace {

constexpr std::chrono::seconds stuck_after{2};
/// With nobody on, the loop comes round only to show that it is alive.
constexpr std::chrono::milliseconds longest_sleep{500};
/// Linux, as it comes, keeps about 500 small datagrams for a socket and drops the rest.
constexpr std::size_t datagrams_per_fetch = 250;
constexpr std::size_t most_fetches_per_tick = 10;

void sleep_until(Time time) {
    std::this_thread::sleep_until(std::chrono::steady_clock::time_point{time});
}

} // namespace

Host::Host(const ServerConfig& config, UdpSocket socket, const std::vector<Sanction>& sanctions)
    : socket_(std::move(socket)), address_(socket_.address()),
      server_(config, Entropy::of_system(), real_time()), last_turn_(real_time()) {
    server_.sanctions() = Sanctions{sanctions};
}

void Host::run(const std::function<void(ServerEvent)>& on_event) {
    while (!stopping_ && !(server_.is_draining() && server_.is_idle())) {
        if (server_.is_idle()) {
            socket_.wait(longest_sleep);
        }
        await_tick();
        turn(on_event);
    }
    server_.stop(real_time());
    hand_over(on_event);
    const std::scoped_lock lock{mutex_};
    ended_ = true;
    chores_.clear();
}

void Host::post(Chore chore) {
    if (const std::scoped_lock lock{mutex_}; !ended_) {
        chores_.push_back(std::move(chore));
    }
    socket_.wake();
}

bool Host::visit(const Chore& chore) {
    // Whichever thread takes the claim decides whether the chore is run, so it never outlives this call.
    const auto claim = std::make_shared<std::atomic_flag>();
    auto finished = std::make_shared<std::promise<void>>();
    const std::future<void> outcome = finished->get_future();
    bool ran = false;
    post([&chore, &ran, claim, finished = std::move(finished)](Server& server, Time now) {
        if (!claim->test_and_set()) {
            chore(server, now);
            ran = true;
            finished->set_value();
        }
    });
    if (outcome.wait_for(stuck_after) == std::future_status::ready || claim->test_and_set()) {
        outcome.wait();
    }
    return ran;
}

void Host::stop() {
    stopping_ = true;
    socket_.wake();
}

bool Host::is_alive() const {
    return real_time() - last_turn_.load() < stuck_after;
}

/// Input is of no use before its tick, and waking is dear. So it sleeps through, unless so many datagrams
/// came for the last tick that the socket would overflow.
void Host::await_tick() {
    const auto fetches = static_cast<int>(
        std::min(std::exchange(fetched_, 0) / datagrams_per_fetch + 1, most_fetches_per_tick));
    for (int left = fetches - 1; left > 0; --left) {
        if (const Time moment = server_.next_tick_at() - Time{Ticks{left}} / fetches; moment > real_time()) {
            sleep_until(moment);
            fetch_datagrams();
        }
    }
    sleep_until(server_.next_tick_at());
}

void Host::fetch_datagrams() {
    const Time now = real_time();
    server_.sanctions().set_date(today());
    const std::size_t too_large = socket_.receive_waiting([this, now](const Datagram& datagram) {
        ++fetched_;
        server_.receive(datagram, now);
    });
    server_.counters().refuse(Refusal::TooLarge, too_large);
    fetching_time_ += real_time() - now;
}

void Host::turn(const std::function<void(ServerEvent)>& on_event) {
    fetch_datagrams();
    const Time now = real_time();
    server_.update(now);
    hand_over(on_event);
    for (const Chore& chore : take_chores()) {
        chore(server_, now);
        taking_players_ = !server_.is_draining();
    }
    hand_over(on_event);
    const Time work = std::exchange(fetching_time_, {}) + real_time() - now;
    if (!server_.is_idle()) {
        server_.counters().tick_time.observe(work);
    }
    last_turn_ = now;
}

void Host::hand_over(const std::function<void(ServerEvent)>& on_event) {
    server_.take_datagrams(outgoing_);
    for (const Datagram& datagram : outgoing_) {
        socket_.send(datagram);
    }
    for (ServerEvent& event : server_.take_events()) {
        if (on_event) {
            on_event(std::move(event));
        }
    }
}

/// If another thread is just adding one, they wait for the next tick.
std::vector<Chore> Host::take_chores() {
    const std::unique_lock lock{mutex_, std::try_to_lock};
    return lock ? std::exchange(chores_, {}) : std::vector<Chore>{};
}

} // namespace marble
