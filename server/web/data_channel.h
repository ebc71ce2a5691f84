// One WebRTC data channel (RFC 8831), unordered and unreliable, on an SCTP association of its own through
// usrsctp. Both ends know it as stream 0 beforehand, so it needs no message to open it.
#pragma once

#include "common/net/datagram.h"
#include "server/web/dtls.h"

struct socket;

namespace marble::server {

class DataChannel {
public:
    /// Starts the association. `output` gets each SCTP packet that is to be sent, which fits a datagram with
    /// DTLS round it.
    explicit DataChannel(PacketSink output);
    DataChannel(const DataChannel&) = delete;
    DataChannel& operator=(const DataChannel&) = delete;
    ~DataChannel();

    /// Takes an SCTP packet, and hands on the messages that it completes.
    void receive(ByteView packet, const PacketSink& deliver);
    /// Sends a message. It is dropped if congestion control is still holding back the one before, since a
    /// queue would make every later one late too.
    void send(ByteView message);
    /// Sends the packets that the timers have made.
    void flush();

    /// Runs the timers of every channel in the process, which usrsctp keeps together.
    static void run_timers(Time now);

    bool has_ended() const { return has_ended_; }

private:
    void configure();

    PacketSink output_;
    /// usrsctp knows the association by this number in place of an address. None is used twice.
    std::uintptr_t id_;
    struct socket* socket_ = nullptr;
    bool is_holding_back_ = false;
    bool has_ended_ = false;
};

} // namespace marble::server
