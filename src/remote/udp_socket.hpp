// liblo's own servers listen on every address that the machine has, so the socket is ours, and liblo only parses.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace chromalife::remote {

struct Endpoint {
    std::string address = "127.0.0.1";  ///< In numbers: IPv4 or IPv6.
    std::uint16_t port = 0;

    /// Whether only this machine can reach it.
    bool loopback() const { return address.starts_with("127.") || address == "::1"; }
};

/// "9000", "0.0.0.0:9000", "localhost:9000" or "[::1]:9000". No name is looked up. Throws InputError.
Endpoint parseEndpoint(std::string_view text);
std::string toText(const Endpoint& endpoint);

class UdpSocket {
public:
    static constexpr std::size_t kLargestPacket = 65'536;

    /// Port 0 takes any that is free. Throws MachineError.
    explicit UdpSocket(const Endpoint& endpoint);
    UdpSocket(const UdpSocket&) = delete;
    UdpSocket& operator=(const UdpSocket&) = delete;
    ~UdpSocket();

    /// Where the system says that it is bound.
    Endpoint endpoint() const;
    /// The size of the next packet, unless none comes in time.
    std::optional<std::size_t> receive(std::span<char> buffer, std::chrono::milliseconds patience) const;

private:
    std::intptr_t handle_;
};

}  // namespace chromalife::remote
