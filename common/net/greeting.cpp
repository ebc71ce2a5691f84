#include "common/net/greeting.h"

#include "common/base/version.h"
#include "common/net/wire.h"
#include "common/rules/round.h"
#include "common/text/names.h"
#include "common/text/printable.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble {
namespace {

constexpr std::array<std::uint8_t, 4> magic{'M', 'R', 'B', 'L'};
constexpr std::size_t release_at = 8;
constexpr std::size_t frame_size = 24;

void put_16(Bytes& bytes, std::size_t number) {
    bytes.push_back(static_cast<std::uint8_t>(number >> 8U));
    bytes.push_back(static_cast<std::uint8_t>(number));
}

std::uint16_t get_16(ByteView bytes, std::size_t at) {
    return static_cast<std::uint16_t>(bytes[at] * 256 + bytes[at + 1]);
}

} // namespace

Version our_version() {
    return {protocol_version, rules_version, std::string{release_version}};
}

bool is_compatible(const Version& version) {
    return version.protocol == protocol_version && version.rules == rules_version;
}

std::string describe(const Version& version) {
    return fmt::format("{} (protocol {}, rules {})", printable(version.release), version.protocol,
                       version.rules);
}

Bytes noise_prologue() {
    Bytes prologue = write_greeting({our_version(), std::nullopt});
    prologue.resize(release_at);
    return prologue;
}

Bytes write_greeting(const Greeting& greeting) {
    Bytes bytes{magic.begin(), magic.end()};
    put_16(bytes, greeting.version.protocol);
    put_16(bytes, greeting.version.rules);
    bytes.insert(bytes.end(), greeting.version.release.begin(), greeting.version.release.end());
    bytes.resize(frame_size);
    if (greeting.message) {
        const Bytes message = encode(*greeting.message);
        put_16(bytes, message.size());
        bytes.insert(bytes.end(), message.begin(), message.end());
        if (std::holds_alternative<Query>(*greeting.message)) {
            bytes.resize(query_size);
        } else if (!std::holds_alternative<Challenge>(*greeting.message)) {
            bytes.resize(std::max(bytes.size(), client_greeting_size));
        }
    }
    return bytes;
}

void clean(Advert& advert) {
    for (std::string* text : {&advert.name, &advert.level, &advert.mode}) {
        *text = clean_name(*text, max_advert_characters);
    }
}

std::optional<Greeting> read_greeting(ByteView bytes) {
    if (bytes.size() < frame_size || !std::equal(magic.begin(), magic.end(), bytes.begin())) {
        return std::nullopt;
    }
    const ByteView release = bytes.subspan(release_at, frame_size - release_at);
    Greeting greeting{
        {get_16(bytes, 4), get_16(bytes, 6), {release.begin(), std::find(release.begin(), release.end(), 0)}},
        std::nullopt};
    const ByteView rest = bytes.subspan(frame_size);
    if (is_compatible(greeting.version) && rest.size() >= 2 && get_16(rest, 0) <= rest.size() - 2) {
        greeting.message = decode<Handshake>(rest.subspan(2, get_16(rest, 0)));
    }
    return greeting;
}

} // namespace marble
