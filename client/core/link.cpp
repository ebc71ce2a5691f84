#include "client/core/link.h"

#include "common/net/wire.h"
#include "common/text/names.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble {
namespace {

using namespace std::chrono_literals;

constexpr Time redial_after = away_after + 500ms;
/// A handshake that is stuck for this long is started afresh, as the address may have changed under it.
constexpr Time handshake_patience = 3s;
constexpr Time half_answered_limit = 20s;
/// A longer gap between frames means that this machine was asleep, which is not the server's silence.
constexpr Time longest_wakeful_gap = 250ms;

} // namespace

Link::Link(ClientConfig config, const Entropy& entropy, Time now)
    : config_(std::move(config)), entropy_(entropy), identity_(config_.identity.value_or(entropy_.secret())),
      last_update_(now) {
    for (std::string& name : config_.names) {
        name = clean_name(name, max_name_characters);
    }
    dial(now);
}

std::optional<ServerPacket> Link::receive(const Datagram& datagram, Time now) {
    if (failure_) {
        return std::nullopt;
    }
    traffic_.bytes_in += datagram.bytes.size();
    if (const auto greeting = read_greeting(datagram.bytes)) {
        receive(*greeting, datagram.peer, now);
        return std::nullopt;
    }
    const bool first = !joined();
    const auto opened = open(datagram);
    auto packet = opened ? decode<ServerPacket>(opened->packet) : std::nullopt;
    if (!opened || !packet) {
        return std::nullopt;
    }
    if (const auto* goodbye = std::get_if<Goodbye>(&packet->body)) {
        sessions_ = first ? 0 : sessions_; // Being turned away is not getting in.
        hear_goodbye(*goodbye);
        return std::nullopt;
    }
    silence_ = {};
    if (opened->newest) {
        round_trip_.heard(packet->stamps, now);
    }
    if (const auto* probe = std::get_if<AddressProbe>(&packet->body)) {
        send(*probe, {}, now);
        return std::nullopt;
    }
    return packet;
}

void Link::update(Time now) {
    silence_ += std::min(now - std::exchange(last_update_, now), longest_wakeful_gap);
    if (failure_) {
        return;
    }
    if (!joined() && silence_ > (ever_answered_ ? half_answered_limit : connect_limit)) {
        fail("does not answer. Check the address, that the server is running, and that its firewall lets UDP "
             "through on that port");
    } else if (silence_ > seat_kept_for) {
        fail(other_version_.empty()
                 ? fmt::format("has not answered for {} s, so your place is gone", seat_kept_for.count())
                 : other_version_);
    } else if (!joined() || silence_ > redial_after) {
        dial(now);
    } else if (dialer_ && now - dialer_->last_progress() > half_answered_limit) {
        dialer_.reset(); // The old session came back, and the server has forgotten the new one.
        redialled_ = false;
        other_version_.clear();
    }
}

void Link::send(decltype(ClientPacket::body) body, ChunkAck ack, Time now) {
    if (channel_) {
        datagrams_.push_back(
            {server_, channel_->seal(encode(ClientPacket{round_trip_.stamp(now), ack, std::move(body)}))});
    }
}

void Link::fail(std::string_view what) {
    if (!failure_) {
        failure_ = Error{fmt::format("The server at {} {}{}", config_.server_name, what,
                                     what.find_last_of(".!?") + 1 == what.size() ? "" : ".")};
    }
}

std::vector<Datagram> Link::take_datagrams() {
    for (const Datagram& datagram : datagrams_) {
        traffic_.bytes_out += datagram.bytes.size();
    }
    return std::exchange(datagrams_, {});
}

void Link::receive(const Greeting& greeting, const Address& from, Time now) {
    const std::vector<Address>& addresses = config_.server_addresses;
    if (!dialer_ || (joined() && !reconnecting()) ||
        std::find(addresses.begin(), addresses.end(), from) == addresses.end()) {
        return;
    }
    if (!is_compatible(greeting.version)) {
        // Anyone could have sent this, so it does not end a game. It is the likely reason if nothing follows.
        other_version_ =
            fmt::format("runs version {}, and this game is version {}. Update the older of the two",
                        describe(greeting.version), describe(our_version()));
        if (!joined()) {
            fail(other_version_);
        }
        return;
    }
    Dialer& dialer = *dialer_;
    if (greeting.message) {
        dialer.receive(*greeting.message, from, now);
    }
    ever_answered_ = ever_answered_ || dialer.was_answered();
    if (dialer.channel()) {
        redialled_ = true;
        check_key(dialer.server_key());
    }
}

/// It runs between the second and the third message of the handshake, and a failed link sends nothing more.
void Link::check_key(const PublicKey& key) {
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

std::optional<SealedChannel::Opened> Link::open(const Datagram& datagram) {
    const auto open_on = [&](std::optional<SealedChannel>& channel) -> std::optional<SealedChannel::Opened> {
        if (!channel) {
            return std::nullopt;
        }
        const std::uint64_t expected = channel->expected();
        auto opened = channel->open(datagram.bytes);
        traffic_.packets_expected += channel->expected() - expected;
        traffic_.packets_arrived += opened ? 1U : 0U;
        return opened;
    };
    auto opened = open_on(channel_);
    if (opened || !dialer_) {
        return opened;
    }
    Dialer& dialer = *dialer_;
    opened = open_on(dialer.channel());
    if (opened) {
        channel_ = dialer.channel();
        server_ = dialer.server();
        ++sessions_;
        round_trip_ = {};
        redialled_ = false;
        dialer_.reset();
    }
    return opened;
}

void Link::hear_goodbye(const Goodbye& goodbye) {
    const std::string note = clean_name(goodbye.note, 2 * max_chat_characters);
    const std::string because = note.empty() ? "" : ": " + note;
    wants_password_ = goodbye.reason == Reason::WrongPassword;
    switch (goodbye.reason) {
    case Reason::Full:
        fail(config_.arena.code.empty() ? "is full. Try again in a while" : "has no seat left in that arena");
        break;
    case Reason::AddressFull:
        fail("already has as many players or private arenas from your network as it allows");
        break;
    case Reason::WrongPassword:
        fail(config_.password.empty() ? "needs a password. Give it with --password"
                                      : "did not accept the password");
        break;
    case Reason::Replaced:
        if (!redialled_) {
            fail("has given your place to another game with the same identity");
        }
        break;
    case Reason::VotedOut:
        fail("says that its players voted you out, for five minutes");
        break;
    case Reason::Kicked:
        fail("has sent you away" + because);
        break;
    case Reason::Banned:
        fail(note.empty() ? "has banned you" : "has banned you " + note);
        break;
    case Reason::Draining:
        fail("is about to stop, and takes no new players" + because);
        break;
    case Reason::NoSuchArena:
        fail(fmt::format("has no arena with the code {}. Check it, or ask for a new invite",
                         config_.arena.code));
        break;
    case Reason::NoPrivateArena:
        fail("has no private arena to spare. Try again later, or play in a public one");
        break;
    case Reason::Quit:
    case Reason::ShutDown:
        fail("has shut down" + because);
        break;
    }
}

void Link::dial(Time now) {
    if (!dialer_ || now - dialer_->last_progress() > handshake_patience) {
        dialer_.emplace(config_, identity_, entropy_, now);
    }
    dialer_->send(now, datagrams_);
}

} // namespace marble
