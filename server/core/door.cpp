#include "server/core/door.h"

#include "common/net/wire.h"

#include <algorithm>

namespace marble {
namespace {

using namespace std::chrono_literals;

/// A cookie is good for one to two of these.
constexpr Time cookie_period = 10s;
constexpr Time half_open_limit = 10s;

void answer(const Datagram& question, ByteView bytes, Outbox& out) {
    out.datagrams.push_back({question.peer, bytes, question.local});
}

bool take_ration(Rations& rations, const Datagram& datagram, Time now, Outbox& out) {
    const bool granted = rations.take(datagram.peer, now);
    out.counters.refuse(Refusal::RateLimited, granted ? 0 : 1);
    return granted;
}

} // namespace

// A key exchange costs about 0.2 ms. The bursts let a full arena behind one router join at once.
Door::Door(const Secret& server_key, const Entropy& entropy)
    : key_(server_key), entropy_(entropy), cookie_key_(entropy_.secret()),
      answers_({.per_tick = 128, .burst = 256, .interval = 10ms}, entropy_.number()),
      key_exchanges_({.per_tick = 8, .burst = 128, .interval = 250ms}, entropy_.number()) {}

void Door::configure(std::string password, bool limits_loopback) {
    password_ = std::move(password);
    answers_.limit_loopback(limits_loopback);
    key_exchanges_.limit_loopback(limits_loopback);
}

std::optional<Visitor> Door::receive(const Greeting& greeting, const Datagram& datagram, Time now,
                                     const std::function<bool(SessionId)>& is_taken, Outbox& out) {
    if (datagram.bytes.size() < client_greeting_size) {
        out.counters.refuse(Refusal::Malformed);
        return std::nullopt;
    }
    const Handshake* message = greeting.message ? &*greeting.message : nullptr;
    // Only these two need no cookie. A flood of them must not use up the turn of those who have one.
    const bool unproven = !is_compatible(greeting.version) || std::get_if<Hello>(message) != nullptr;
    if (unproven && !take_ration(answers_, datagram, now, out)) {
        return std::nullopt;
    }
    if (!is_compatible(greeting.version)) {
        out.counters.refuse(Refusal::OtherVersion);
        answer(datagram, write_greeting({our_version(), std::nullopt}), out);
    } else if (const auto* hello = std::get_if<Hello>(message)) {
        const Challenge challenge{hello->nonce, cookie(datagram.peer, hello->nonce, now)};
        answer(datagram, write_greeting({our_version(), challenge}), out);
    } else if (const auto* initiation = std::get_if<Initiation>(message)) {
        respond(*initiation, datagram, now, is_taken, out);
    } else if (const auto* completion = std::get_if<Completion>(message)) {
        return complete(*completion, datagram, now, out);
    } else {
        out.counters.refuse(Refusal::Malformed);
    }
    return std::nullopt;
}

void Door::advertise(const std::function<Advert()>& advert, const Datagram& query, Time now, Outbox& out) {
    if (query.bytes.size() < query_size) {
        out.counters.refuse(Refusal::Malformed);
    } else if (take_ration(answers_, query, now, out)) {
        answer(query, write_greeting({our_version(), advert()}), out);
    }
}

void Door::turn_away(Visitor& visitor, const Goodbye& goodbye, const Datagram& datagram, Outbox& out) {
    ++out.counters.turned_away[static_cast<std::size_t>(goodbye.reason)];
    const DatagramBytes sealed = visitor.channel.seal(encode(ServerPacket{{}, goodbye}));
    if (HalfOpen* entry = find(visitor.channel.id())) {
        entry->answer.assign(sealed.begin(), sealed.end());
    }
    answer(datagram, sealed, out);
}

void Door::begin_tick(Time now) {
    answers_.begin_tick();
    key_exchanges_.begin_tick();
    while (!half_open_.empty() && now - half_open_.front().began > half_open_limit) {
        half_open_.pop_front();
    }
}

/// It lets the server check that an address is real without remembering anything about it. A forged sender
/// never sees its cookie, so it can cost the server neither memory nor a key exchange.
std::uint64_t Door::cookie(const Address& address, std::uint64_t nonce, Time now) const {
    Bytes facts = encode(Handshake{Challenge{nonce, static_cast<std::uint64_t>(now / cookie_period)}});
    append(facts, address.ip);
    append(facts, bytes_of(std::to_string(address.port)));
    return first_64_bits(keyed_hash(cookie_key_, facts));
}

void Door::respond(const Initiation& initiation, const Datagram& datagram, Time now,
                   const std::function<bool(SessionId)>& is_taken, Outbox& out) {
    if (initiation.cookie != cookie(datagram.peer, initiation.nonce, now) &&
        initiation.cookie != cookie(datagram.peer, initiation.nonce, now - cookie_period)) {
        out.counters.refuse(Refusal::BadCookie);
        return;
    }
    const auto known = std::find_if(half_open_.begin(), half_open_.end(),
                                    [&](const HalfOpen& entry) { return entry.cookie == initiation.cookie; });
    if (known != half_open_.end()) {
        if (!known->completed) {
            answer(datagram, known->answer, out);
        }
        return;
    }
    if (!take_ration(key_exchanges_, datagram, now, out)) {
        return;
    }
    NoiseHandshake noise{NoiseHandshake::Role::Responder, noise_prologue(), key_, entropy_.key_pair()};
    const auto reply = noise.read(initiation.noise) ? noise.write({}) : std::nullopt;
    if (!reply) {
        out.counters.refuse(Refusal::BadHandshake);
        return;
    }
    SessionId session = 0;
    while (session == 0 || is_taken(session) || find(session) != nullptr) {
        session = static_cast<SessionId>(entropy_.number()) | session_mark;
    }
    if (half_open_.size() == max_half_open) {
        half_open_.pop_front();
    }
    half_open_.push_back({initiation.cookie, session, datagram.peer, now, noise,
                          write_greeting({our_version(), Response{initiation.nonce, session, *reply}})});
    answer(datagram, half_open_.back().answer, out);
}

std::optional<Visitor> Door::complete(const Completion& completion, const Datagram& datagram, Time now,
                                      Outbox& out) {
    HalfOpen* entry = find(completion.session);
    if (entry == nullptr || entry->peer != datagram.peer) {
        out.counters.refuse(Refusal::BadHandshake);
        return std::nullopt;
    }
    if (entry->completed) {
        if (!entry->answer.empty()) {
            answer(datagram, entry->answer, out);
        }
        return std::nullopt;
    }
    if (!take_ration(key_exchanges_, datagram, now, out)) {
        return std::nullopt;
    }
    const Digest expected_proof = prove_password(password_, entry->noise.hash());
    const auto payload = entry->noise.read(completion.noise);
    if (!payload) {
        out.counters.refuse(Refusal::BadHandshake);
        return std::nullopt;
    }
    entry->completed = true;
    entry->answer.clear();
    const TransportKeys keys = entry->noise.split();
    auto request = decode<JoinRequest>(*payload);
    if (!request) {
        out.counters.refuse(Refusal::Malformed);
        return std::nullopt;
    }
    const bool knows_password = password_.empty() || same_digest(request->password_proof, expected_proof);
    return Visitor{{entry->session, keys}, entry->noise.remote_key(), std::move(*request), knows_password};
}

Door::HalfOpen* Door::find(SessionId session) {
    const auto found = std::find_if(half_open_.begin(), half_open_.end(),
                                    [&](const HalfOpen& entry) { return entry.session == session; });
    return found == half_open_.end() ? nullptr : &*found;
}

} // namespace marble
