#include "client/core/connection.h"

#include "common/net/wire.h"
#include "common/text/names.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::client {
namespace {

using namespace std::chrono_literals;

constexpr Time new_handshake_after = away_after + 500ms;
/// A handshake that is stuck for this long is started afresh, as the address may have changed under it.
constexpr Time handshake_timeout = 3s;
constexpr Time half_answered_limit = 20s;
/// A longer gap between frames means that this machine was asleep, which is not the server's silence.
constexpr Time longest_wakeful_gap = 250ms;

} // namespace

Connection::Connection(ClientConfig config, const Csprng& csprng, Time now)
    : config_(std::move(config)), csprng_(csprng), identity_(config_.identity.value_or(csprng_.secret())),
      last_update_(now) {
    start_handshake(now);
}

std::optional<ServerPacket> Connection::receive(const Datagram& datagram, Time now) {
    if (failure_) {
        return std::nullopt;
    }
    traffic_.bytes_in += datagram.bytes.size();
    if (const auto connectionless = read_connectionless(datagram.bytes)) {
        receive(*connectionless, datagram.peer, now);
        return std::nullopt;
    }
    const bool first = !joined();
    const auto opened = open(datagram);
    auto packet = opened ? decode<ServerPacket>(opened->packet) : std::nullopt;
    if (!opened || !packet) {
        return std::nullopt;
    }
    if (const auto* disconnect = std::get_if<Disconnect>(&packet->body)) {
        if (first) {
            sessions_ = 0;
        } // Being turned away is not getting in.
        on_disconnect(*disconnect);
        if (before_rejoin_ && failure_) {
            // The old seats are kept until new ones are given. If those are gone too, the next answer says
            // why.
            refusal_ = std::exchange(failure_, std::nullopt);
            config_ = std::move(*before_rejoin_);
            before_rejoin_.reset();
            channel_.reset();
            initiator_.reset();
        }
        return std::nullopt;
    }
    before_rejoin_.reset();
    silence_ = {};
    if (opened->newest) {
        rtt_.on_timestamps(packet->timestamps, now);
    }
    if (const auto* challenge = std::get_if<PathChallenge>(&packet->body)) {
        send(*challenge, {}, now);
        return std::nullopt;
    }
    return packet;
}

void Connection::update(Time now) {
    silence_ += std::min(now - std::exchange(last_update_, now), longest_wakeful_gap);
    if (failure_) {
        return;
    }
    if (!joined() && silence_ > (ever_answered_ ? half_answered_limit : connect_limit)) {
        fail("does not answer. " + (config_.no_answer_advice.empty()
                                        ? "Check the address, that the server is running, and that its "
                                          "firewall lets UDP through on that port"
                                        : config_.no_answer_advice));
    } else if (silence_ > seat_kept_for) {
        fail(other_version_.empty()
                 ? fmt::format("has not answered for {} s, so your place is gone", seat_kept_for.count())
                 : other_version_);
    } else if (!channel_ || silence_ > new_handshake_after) {
        start_handshake(now);
    } else if (initiator_ && now - initiator_->last_progress() > half_answered_limit) {
        initiator_.reset(); // The old session came back, and the server has forgotten the new one.
        has_new_handshake_ = false;
        other_version_.clear();
    }
}

void Connection::send(decltype(ClientPacket::body) body, FragmentAck ack, Time now) {
    if (channel_) {
        datagrams_.push_back(
            {server_, channel_->seal(encode(ClientPacket{rtt_.stamp(now), ack, std::move(body)}))});
    }
}

void Connection::set_skin(std::size_t player, Skin skin) {
    if (player < config_.skins.size()) {
        config_.skins[player] = skin;
    }
}

void Connection::rejoin(std::vector<std::string> names, std::vector<Skin> skins, ArenaChoice arena) {
    before_rejoin_ = before_rejoin_.value_or(config_);
    config_.names = std::move(names);
    config_.skins = std::move(skins);
    config_.arena = std::move(arena);
    channel_.reset();
    initiator_.reset();
}

void Connection::fail(std::string_view what) {
    if (!failure_) {
        failure_ = Error{fmt::format("The server at {} {}{}", config_.server_name, what,
                                     what.find_last_of(".!?") + 1 == what.size() ? "" : ".")};
    }
}

std::vector<Datagram> Connection::take_datagrams() {
    for (const Datagram& datagram : datagrams_) {
        traffic_.bytes_out += datagram.bytes.size();
    }
    return std::exchange(datagrams_, {});
}

void Connection::receive(const ConnectionlessPacket& connectionless, const Address& from, Time now) {
    const std::vector<Address>& addresses = config_.server_addresses;
    if (!initiator_ || (channel_ && !reconnecting()) ||
        std::ranges::find(addresses, from) == addresses.end()) {
        return;
    }
    if (!is_compatible(connectionless.version)) {
        // Anyone could have sent this, so it does not end a game. It is the likely reason if nothing follows.
        other_version_ =
            fmt::format("runs version {}, and this game is version {}. Update the older of the two",
                        describe(connectionless.version), describe(our_version()));
        if (!joined()) {
            fail(other_version_);
        }
        return;
    }
    HandshakeInitiator& initiator = *initiator_;
    if (connectionless.message) {
        initiator.receive(*connectionless.message, from, now);
    }
    ever_answered_ = ever_answered_ || initiator.was_answered();
    if (initiator.channel()) {
        has_new_handshake_ = true;
        check_key(initiator.server_key());
    }
}

/// Fails unless the key is trusted. It runs between the second and the third message of the handshake, and a
/// failed connection sends nothing more.
void Connection::check_key(const PublicKey& key) {
    const std::optional<PublicKey> expected = server_key_ ? server_key_ : config_.server_key;
    if (expected ? *expected == key : config_.key_doubt.empty()) {
        server_key_ = key;
        return;
    }
    untrusted_key_ = key;
    fail(expected ? "has another key than last time. Either its admin replaced it, or someone else is "
                    "answering in its place"
                  : "cannot be recognised, since " + config_.key_doubt);
}

std::optional<SecureChannel::Opened> Connection::open(const Datagram& datagram) {
    const auto open_on = [&](std::optional<SecureChannel>& channel) -> std::optional<SecureChannel::Opened> {
        if (!channel) {
            return std::nullopt;
        }
        const std::uint64_t expected = channel->expected();
        auto opened = channel->open(datagram.bytes);
        traffic_.packets_expected += channel->expected() - expected;
        if (opened) {
            ++traffic_.packets_arrived;
        }
        return opened;
    };
    auto opened = open_on(channel_);
    if (opened || !initiator_) {
        return opened;
    }
    HandshakeInitiator& initiator = *initiator_;
    opened = open_on(initiator.channel());
    if (opened) {
        channel_ = initiator.channel();
        server_ = initiator.server();
        ++sessions_;
        rtt_ = {};
        has_new_handshake_ = false;
        initiator_.reset();
    }
    return opened;
}

void Connection::on_disconnect(const Disconnect& disconnect) {
    const std::string note = sanitize_text(disconnect.note, 2 * max_chat_characters);
    const std::string because = note.empty() ? "" : ": " + note;
    wants_password_ = disconnect.reason == DisconnectReason::WrongPassword;
    switch (disconnect.reason) {
    case DisconnectReason::Full:
        fail(config_.arena.code.empty() && config_.arena.name.empty() ? "is full. Try again in a while"
                                                                      : "has no seat left in that arena");
        break;
    case DisconnectReason::AddressFull:
        fail("already has as many players or private arenas from your network as it allows");
        break;
    case DisconnectReason::WrongPassword:
        fail(config_.password.empty() ? "needs a password. Give it with --password"
                                      : "did not accept the password");
        break;
    case DisconnectReason::Replaced:
        if (!has_new_handshake_) {
            fail("has given your place to another game with the same identity");
        }
        break;
    case DisconnectReason::VotedOut:
        fail("says that its players voted you out, for five minutes");
        break;
    case DisconnectReason::Removed:
        fail("says that the player in charge removed you from that game, for five minutes");
        break;
    case DisconnectReason::Kicked:
        fail("has sent you away" + because);
        break;
    case DisconnectReason::Banned:
        fail(note.empty() ? "has banned you" : "has banned you " + note);
        break;
    case DisconnectReason::Draining:
        fail("is about to stop, and takes no new players" + because);
        break;
    case DisconnectReason::NoSuchArena:
        fail(config_.arena.code.empty()
                 ? fmt::format("has no arena called \"{}\". Join without a name, and the menu lists them",
                               config_.arena.name)
                 : fmt::format("has no arena with the code {}. Check it, or ask for a new invite",
                               config_.arena.code));
        break;
    case DisconnectReason::NoPrivateArena:
        fail("has no private arena to spare. Try again later, or play in a public one");
        break;
    case DisconnectReason::Quit:
    case DisconnectReason::ShutDown:
        fail("has shut down" + because);
        break;
    }
}

void Connection::start_handshake(Time now) {
    if (!initiator_ || now - initiator_->last_progress() > handshake_timeout) {
        for (std::string& name : config_.names) {
            name = sanitize_text(name, max_name_characters);
        }
        config_.arena.name = sanitize_text(config_.arena.name, max_name_characters);
        initiator_.emplace(config_, identity_, csprng_, now);
    }
    initiator_->send(now, datagrams_);
}

} // namespace marble::client
