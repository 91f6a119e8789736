#include "remote/osc_input.hpp"

#include "core/failure.hpp"

namespace chromalife::remote {
namespace {

/// No portable call ends the wait on a socket, so stopping takes up to this long.
constexpr std::chrono::milliseconds kPatience(50);

}  // namespace

OscInput::OscInput(const Endpoint& endpoint, Handlers handlers)
    : socket_((requireOsc(), endpoint)),
      endpoint_(socket_.endpoint()),
      handlers_(std::move(handlers)),
      thread_([this] { listen(); }) {}

OscInput::~OscInput() {
    stopping_ = true;
    thread_.join();
}

void OscInput::listen() const {
    std::vector<char> buffer(UdpSocket::kLargestPacket);
    while (!stopping_) {
        const std::optional<std::size_t> size = socket_.receive(buffer, kPatience);
        if (!size) continue;
        const std::optional<std::string> failure = failureOf([&] {
            for (const OscMessage& message : readOscPacket({buffer.data(), *size})) handlers_.hear(message);
        });
        if (failure) handlers_.refuse(*failure);
    }
}

}  // namespace chromalife::remote
