// What a command is given to work with.
#pragma once

#include "server/admin/chat_pager.h"
#include "server/admin/words.h"
#include "server/config/load.h"
#include "server/host/host.h"

#include <future>
#include <memory>

namespace marble {

using Answer = Result<std::string>;

/// All that commands can reach. They run on threads that may wait. Only the slow ones take turns: see
/// `Console`.
class Levers {
public:
    virtual ~Levers() = default;

    /// As `Host::visit`.
    virtual bool visit(const Chore& chore) = 0;
    /// Returns the config as it is now. A reload makes another, and leaves this one as it is.
    virtual std::shared_ptr<const LoadedConfig> config() const = 0;
    virtual Answer reload() = 0;
    /// The name of the copy.
    virtual Answer backup() = 0;
    /// Queues them for the disk, and never waits. It is called between two ticks, which keeps changes in
    /// their order. The future is ready once they are saved, and its promise is broken if they never will be.
    virtual std::future<void> store(std::vector<Sanction> sanctions) = 0;
    /// Whatever the log's level.
    virtual void audit(const LogLine& line) = 0;
};

struct Caller {
    /// "stdin", "socket", "signal" or "chat".
    std::string via;
    // These are for the chat.
    std::string name{};
    std::optional<PublicKey> identity{};
    std::optional<std::size_t> arena{};
};

struct Call {
    /// Runs `work` between two ticks.
    Answer on_server(const std::function<Answer(Server& server, Time now)>& work) const {
        Answer answer = Error{"the game loop does not answer; the server may be stopping"};
        levers.visit([&](Server& server, Time now) { answer = work(server, now); });
        return answer;
    }

    Error usage_error() const { return {"usage: " + usage}; }

    Levers& levers;
    const Caller& caller;
    ChatPager& pager;
    /// What follows the command's name.
    Words words;
    std::string usage;
};

} // namespace marble
