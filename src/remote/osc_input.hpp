#pragma once

#include <atomic>
#include <functional>
#include <thread>

#include "remote/osc_packet.hpp"
#include "remote/udp_socket.hpp"

namespace chromalife::remote {

/// Listens for as long as it lives. It has a thread of its own, so that a slow frame does not overflow the socket.
class OscInput {
public:
    /// These are called on that thread.
    struct Handlers {
        std::function<void(const OscMessage&)> hear;
        std::function<void(const std::string& why)> refuse;  ///< A packet that cannot be read.
    };

    /// Throws MachineError.
    OscInput(const Endpoint& endpoint, Handlers handlers);
    ~OscInput();

    const Endpoint& endpoint() const { return endpoint_; }

private:
    void listen() const;

    UdpSocket socket_;
    Endpoint endpoint_;
    Handlers handlers_;
    std::atomic<bool> stopping_ = false;
    std::thread thread_;
};

}  // namespace chromalife::remote
