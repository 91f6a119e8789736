#include "remote/udp_socket.hpp"

#include <fmt/core.h>

#include <array>
#include <memory>
#include <system_error>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/sockets.hpp"

namespace chromalife::remote {
namespace {

using namespace platform::sockets;

/// Room for a burst that comes while the reader is not running. The system may grant less.
constexpr int kReceiveBufferBytes = 4 << 20;

bool isAddress(int family, const std::string& text) {
    startSockets();
    in6_addr ignored{};
    return inet_pton(family, text.c_str(), &ignored) == 1;
}

[[noreturn]] void failToListen(const Endpoint& endpoint, const std::string& why) {
    throw MachineError(fmt::format("cannot listen on {}: {}", toText(endpoint), why));
}

std::string describeFailure(int error) {
    if (error == kAddressInUse) return "the port is in use; choose another";
    if (error == kAddressNotOurs) return "that is not an address of this machine";
    return std::system_category().message(error);
}

}  // namespace

Endpoint parseEndpoint(std::string_view text) {
    Endpoint endpoint;
    const std::size_t colon = text.rfind(':');
    const std::string_view port = colon == std::string_view::npos ? text : text.substr(colon + 1);
    endpoint.port = parseInteger<std::uint16_t>(port).value_or(0);
    if (endpoint.port == 0) throw InputError(fmt::format("{} is not a port from 1 to 65535", inQuotes(port)));
    const std::string_view address = text.substr(0, colon);
    if (colon == std::string_view::npos || address == "localhost") return endpoint;

    const bool bracketed = address.starts_with('[') && address.ends_with(']');
    endpoint.address = bracketed ? address.substr(1, address.size() - 2) : address;
    if (!isAddress(bracketed ? AF_INET6 : AF_INET, endpoint.address))
        throw InputError(fmt::format("{} is not an address such as 192.168.1.20, 0.0.0.0 or [::1]", inQuotes(address)));
    return endpoint;
}

std::string toText(const Endpoint& endpoint) {
    const bool bracketed = endpoint.address.find(':') != std::string::npos;
    return fmt::format("{}:{}", bracketed ? '[' + endpoint.address + ']' : endpoint.address, endpoint.port);
}

UdpSocket::UdpSocket(const Endpoint& endpoint) {
    startSockets();
    addrinfo hints{};
    hints.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV;
    hints.ai_socktype = SOCK_DGRAM;
    addrinfo* found = nullptr;
    if (getaddrinfo(endpoint.address.c_str(), std::to_string(endpoint.port).c_str(), &hints, &found) != 0)
        failToListen(endpoint, describeFailure(kAddressNotOurs));
    const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owned(found, freeaddrinfo);

    const Handle handle = socket(found->ai_family, SOCK_DGRAM, 0);
    if (handle == static_cast<Handle>(-1)) failToListen(endpoint, describeFailure(lastError()));
    prepare(handle);
    setsockopt(handle, SOL_SOCKET, SO_RCVBUF, reinterpret_cast<const char*>(&kReceiveBufferBytes), sizeof(int));
    if (bind(handle, found->ai_addr, static_cast<socklen_t>(found->ai_addrlen)) != 0) {
        const int error = lastError();
        closeSocket(handle);
        failToListen(endpoint, describeFailure(error));
    }
    handle_ = static_cast<std::intptr_t>(handle);
}

UdpSocket::~UdpSocket() {
    closeSocket(static_cast<Handle>(handle_));
}

Endpoint UdpSocket::endpoint() const {
    sockaddr_storage storage{};
    auto* bound = reinterpret_cast<sockaddr*>(&storage);
    socklen_t size = sizeof storage;
    getsockname(static_cast<Handle>(handle_), bound, &size);
    std::array<char, NI_MAXHOST> address{};
    std::array<char, NI_MAXSERV> port{};
    getnameinfo(bound, size, address.data(), address.size(), port.data(), port.size(), NI_NUMERICHOST | NI_NUMERICSERV);
    return {address.data(), parseInteger<std::uint16_t>(port.data()).value_or(0)};
}

std::optional<std::size_t> UdpSocket::receive(std::span<char> buffer, std::chrono::milliseconds patience) const {
    pollfd watched{static_cast<Handle>(handle_), POLLIN, 0};
    if (pollOne(watched, static_cast<int>(patience.count())) <= 0) return std::nullopt;
    const auto size = recv(watched.fd, buffer.data(), static_cast<int>(buffer.size()), 0);
    return size >= 0 ? std::optional(static_cast<std::size_t>(size)) : std::nullopt;
}

}  // namespace chromalife::remote
