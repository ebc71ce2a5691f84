// Parsers on their own. With no handshake to make and no ticks to play, they get far more runs than in the
// targets that have a whole server or client.
#include "client/store/tour_store.h"
#include "common/net/wire.h"
#include "common/os/files.h"
#include "common/transport/addresses.h"
#include "server/web/stun.h"
#include "tests/fuzz/script.h"
#include "tests/fuzz/targets.h"
#include "tests/support/temp_folder.h"
#include "tests/support/webrtc_peer.h"

#include <set>

namespace marble::test {

using namespace client;

namespace {

template <typename Message>
void check_round_trip(ByteView input) {
    if (const auto message = decode<Message>(input)) {
        const Bytes written = encode(*message);
        const auto again = decode<Message>(written);
        require(again && encode(*again) == written, "a message that was read can be written and read again");
    }
}

void run_messages(ByteView input) {
    check_round_trip<Handshake>(input);
    check_round_trip<JoinRequest>(input);
    check_round_trip<ClientPacket>(input);
    check_round_trip<Request>(input);
    check_round_trip<ServerPacket>(input);
    check_round_trip<ReliableMessage>(input);
    check_round_trip<Snapshot>(input);
}

/// Returns the messages in the scripts of the two targets that play whole sessions.
std::vector<Bytes> message_seeds() {
    std::set<Bytes> messages;
    for (const char* name : {"server-packets", "client-packets"}) {
        for (const Bytes& script : fuzz_target(name).seeds()) {
            for (const ScriptStep step : read_script(script)) {
                messages.emplace(step.bytes.begin(), step.bytes.end());
                const auto packet = decode<ClientPacket>(step.bytes);
                if (const auto* request = packet ? std::get_if<ReliableFragment>(&packet->body) : nullptr) {
                    messages.emplace(request->bytes.begin(), request->bytes.end());
                }
            }
        }
    }
    return {messages.begin(), messages.end()};
}

constexpr std::string_view ice_password = "right";
constexpr std::size_t stun_header_size = 20;
constexpr std::size_t stun_signature_size = 32;

/// Sends the input as it is, and again with the signature that the fuzzer could not guess.
void run_stun(ByteView input) {
    Bytes signed_input{input.begin(), input.end()};
    signed_input.resize(std::max(signed_input.size(), stun_header_size));
    sign_stun_message(signed_input, ice_password);
    for (const ByteView request : {input, ByteView{signed_input}}) {
        for (const Address& peer : {ipv4_loopback(1), Address{{1}, 1}}) {
            const auto response = answer_binding_request(request, peer, ice_password);
            require(!response || response->size() <= request.size(), "a request is not amplified");
        }
        require(!answer_binding_request(request, ipv4_loopback(1), "wrong"), "the password is checked");
    }
}

std::vector<Bytes> stun_seeds() {
    const Bytes request = binding_request(ice_password);
    return {request, {request.begin(), request.end() - stun_signature_size}};
}

void run_tour(ByteView input) {
    ParsedTour tour = parse_tour(text_of(input));
    require(tour.progress.patterns() <= Skin::patterns, "a tour unlocks only patterns that exist");

    const TempFolder folder;
    const std::filesystem::path file = folder.path() / "tour.toml";
    write_file(file, text_of(input), Durability::Cached);
    const std::string_view level = tour_stages().front().level;
    if (save_medal(level, 1, file)) {
        require(*read_file(file, input.size()) == text_of(input),
                "a file that takes no medal is left as it is");
    } else {
        tour.progress.award(level, 1);
        const ParsedTour saved = load_tour(file);
        require(!saved.fault && saved.progress.medals == tour.progress.medals, "saving a medal loses none");
    }
}

std::vector<Bytes> tour_seeds() {
    std::vector<Bytes> seeds;
    for (const char* text : {"format = 1\n[medals]\n\"First Roll\" = \"gold\"\nCatwalks = \"bronze\"\n",
                             "Ledges = 'silver'\nnot a line of TOML\n", "format = 2\n"}) {
        append(seeds.emplace_back(), bytes_of(text));
    }
    return seeds;
}

} // namespace

FuzzTarget messages_target() {
    return {"messages", run_messages, message_seeds};
}

FuzzTarget stun_target() {
    return {"stun", run_stun, stun_seeds};
}

FuzzTarget tour_target() {
    return {"tour", run_tour, tour_seeds};
}

} // namespace marble::test
