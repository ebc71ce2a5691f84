// What a client who has the keys can say to a server. Three of them take turns.
#include "common/net/wire.h"
#include "server/core/server.h"
#include "tests/fuzz/script.h"
#include "tests/fuzz/targets.h"

namespace marble::test {
namespace {

constexpr std::uint8_t clients = 3;
constexpr Ticks longest_run{1500};

/// A step's kind is one of these times `clients`, plus the number of the client.
enum Act : std::uint8_t { Join, Send, SendFromElsewhere, Wait, Acts };

class Siege {
public:
    void play(ScriptStep step) {
        const std::uint8_t client = step.kind % clients;
        const ByteView bytes = step.bytes.first(std::min(step.bytes.size(), max_fragment_size));
        const int act = step.kind / clients % Acts;
        if (act == Join) {
            join(client, bytes.first(std::min<std::size_t>(bytes.size(), 400)));
        } else if (act == Wait) {
            for (int tick = bytes.empty() ? 1 : bytes.front(); tick > 0 && now_ < longest_run; --tick) {
                now_ += Ticks{1};
                server_.update(now_);
            }
            server_.status();
            server_.clients(now_);
        } else if (channels_[client]) {
            server_.receive({{{2, client}, static_cast<std::uint16_t>(act)}, channels_[client]->seal(bytes)},
                            now_);
        }
        check_answers();
    }

private:
    /// Joins with any bytes at all for the `JoinRequest`.
    void join(std::uint8_t client, ByteView request) {
        static const std::array keys{KeyPair{Secret{0, 1}}, KeyPair{Secret{0, 2}}, KeyPair{Secret{0, 3}}};
        const auto ask = [&](const Handshake& message) {
            server_.receive({{{2, client}, Send}, write_connectionless({our_version(), message})}, now_);
            server_.take_datagrams(answers_);
            return answers_.empty() ? Handshake{} : *read_connectionless(answers_.front().bytes)->message;
        };
        NoiseHandshake noise{NoiseHandshake::Role::Initiator, noise_prologue(), keys[client], keys[client]};
        const std::uint64_t cookie = std::get<Challenge>(ask(Hello{++nonce_})).cookie;
        const Handshake answer = ask(Initiation{nonce_, cookie, *noise.write({})});
        if (const auto* response = std::get_if<Response>(&answer)) { // There is none past the rate limit.
            noise.read(response->noise);
            const Completion completion{response->session, *noise.write(request)};
            server_.receive({{{2, client}, Send}, write_connectionless({our_version(), completion})}, now_);
            channels_[client].emplace(response->session, noise.split());
        }
    }

    void check_answers() {
        server_.take_events();
        server_.take_datagrams(answers_);
        for (const Datagram& answer : answers_) {
            std::optional<SecureChannel>& channel = channels_[answer.peer.ip[1]];
            const auto opened = channel ? channel->open(answer.bytes) : std::nullopt;
            require(!opened || decode<ServerPacket>(opened->packet),
                    "a client can read what the server sends");
        }
    }

    Server server_{sampler_config(), Secret{}, {}};
    Time now_{};
    std::uint64_t nonce_ = 0;
    std::array<std::optional<SecureChannel>, clients> channels_;
    std::vector<Datagram> answers_;
};

void run(ByteView input) {
    Siege siege;
    for (const ScriptStep step : read_script(input)) {
        siege.play(step);
    }
}

std::vector<Bytes> seeds() {
    const std::vector<Request> requests{Say{"hello"},
                                        Say{"/id"},
                                        ProposeLevel{3},
                                        ProposeKick{1},
                                        CastVote{first_vote_number, true},
                                        Spectate{},
                                        WantReplay{},
                                        ChooseSkin{0, {3, 4}},
                                        ChooseTeam{1, Team::Blue},
                                        SetReady{1, 0},
                                        VoteForLevel{1, 0, 2},
                                        ShowEmote{0},
                                        WantPreviews{},
                                        WantArenaList{},
                                        ChangeSettings{{{2, 9}, 3, 1, default_rules, {1}}},
                                        ControlMatch{1, ControlMatch::Action::Proceed},
                                        RemovePlayer{1}};
    std::vector<Bytes> scripts;
    for (const Request& request : requests) {
        Bytes& script = scripts.emplace_back();
        // In a private arena, the first client is the owner.
        const bool in_lobby = request.index() >= Request{ChooseSkin{}}.index();
        const auto send = [&](std::uint8_t client, const decltype(ClientPacket::body)& body) {
            add_step(script, Send * clients + client, encode(ClientPacket{{1, 2}, {3, 0}, body}));
        };
        add_step(script, Join * clients,
                 encode(JoinRequest{{"Ada", "Bob"}, {}, {{1, 2}}, false, {"", in_lobby}}));
        add_step(script, Join * clients + 1,
                 encode(JoinRequest{.names = {"ada"}, .arena = {"", scripts.size() == 1}}));
        for (Ticks played{}; played < Ticks{480}; played += Ticks{80}) {
            const Tick tick = sampler_config().first_tick + played;
            send(0, ClientUpdate{1,
                                 LevelState::Loaded,
                                 tick,
                                 {tick.next(), 2, {steering(90, 3), {-4, 100, true}}, true}});
            send(1, ClientUpdate{1, LevelState::Wanted, std::nullopt, {}});
            add_step(script, Wait * clients, Bytes{80});
        }
        send(0, ReliableFragment{first_fragment_number, true, FragmentBytes{encode(request)}});
        add_step(script, SendFromElsewhere * clients, encode(ClientPacket{{}, {}, PathChallenge{5}}));
        send(1, Disconnect{});
        add_step(script, Wait * clients, Bytes{9});
    }
    return scripts;
}

} // namespace

FuzzTarget server_packets_target() {
    return {"server-packets", run, seeds};
}

} // namespace marble::test
