#include "server/daemon/supervision.h"

#include "common/transport/service_manager.h"
#include "server/daemon/process.h"

#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <asio/thread_pool.hpp>

#include <cstdlib>

namespace marble::server {

struct Supervision::State {
    void obey(Signal signal) {
        if (signal == Signal::Reload) {
            on_hangup();
        } else if (signal == Signal::Closing) {
            begin_drain(closing_drain_time);
        } else if (const int count = ++stop_signals; count == 1) {
            begin_drain(Time::max());
        } else if (count == 2) {
            force_stop();
        }
    }

    void begin_drain(Time limit) {
        notify_service_manager("STOPPING=1");
        loop.post([this, limit](Server& server, Time now) {
            // The unit's own timeout cannot know how long the config lets a drain take.
            const Time needed =
                server.drain(std::min<Time>(server.config().drain_time, limit), "", now) + 2 * flush_time;
            notify_service_manager("EXTEND_TIMEOUT_USEC=" + std::to_string(needed.count()));
        });
    }

    void force_stop() {
        log.write(
            {"a second signal: stopping at once; records that cannot be saved within two seconds are lost"});
        loop.stop();
        deadline.expires_after(forced_stop_limit);
        deadline.async_wait([this](const asio::error_code& error) {
            if (!error) {
                std::_Exit(flushed ? EXIT_SUCCESS : EXIT_FAILURE);
            }
        });
    }

    /// Feeds systemd's watchdog only while the ticks go on, so that systemd restarts a server that is stuck.
    void feed_watchdog() {
        if (const auto limit = watchdog_limit()) {
            if (loop.is_alive()) {
                notify_service_manager("WATCHDOG=1");
            }
            watchdog.expires_after(*limit / 3);
            watchdog.async_wait([this](const asio::error_code& /*error*/) { feed_watchdog(); });
        }
    }

    ServerLoop& loop;
    Log& log;
    std::function<void()> on_hangup;
    Time flush_time;
    std::atomic<int> stop_signals = 0;
    std::atomic<bool> flushed = false;
    asio::thread_pool thread{1};
    asio::steady_timer watchdog{thread};
    asio::steady_timer deadline{thread};
    std::shared_ptr<const void> listener =
        listen_for_signals([this](Signal signal) { asio::post(thread, [this, signal] { obey(signal); }); });
};

Supervision::Supervision(ServerLoop& loop, Log& log, std::function<void()> on_hangup, Time flush_time)
    : state_(new State{loop, log, std::move(on_hangup), flush_time}) {
    asio::post(state_->thread, [state = state_.get()] { state->feed_watchdog(); });
}

Supervision::~Supervision() {
    state_->thread.stop();
    state_->thread.join();
}

bool Supervision::is_stop_forced() const {
    return state_->stop_signals >= 2;
}

void Supervision::note_flushed() {
    state_->flushed = true;
}

} // namespace marble::server
