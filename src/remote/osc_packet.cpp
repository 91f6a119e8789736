#include "remote/osc_packet.hpp"

#include "core/error.hpp"

#if CHROMALIFE_HAS_LIBLO
#include <fmt/core.h>
#include <lo/lo.h>

#include <cstdint>
#include <cstring>
#include <memory>

#include "core/text.hpp"

namespace chromalife::remote {
namespace {

constexpr std::size_t kWordBytes = 4;
constexpr std::string_view kBundleMark("#bundle\0", 8);
constexpr std::size_t kBundleHeadBytes = 16;  ///< The mark and a time tag.
constexpr int kDeepestBundle = 8;
constexpr std::string_view kTypesRead = ",ihfdsSTFNI";

[[noreturn]] void failAsMalformed() {
    throw InputError("a packet is not well-formed OSC");
}

/// liblo aligns even doubles to four bytes only.
template <typename Number>
Number numberAt(const void* bytes) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    return number;
}

OscArgument argumentOf(char type, const void* bytes) {
    switch (type) {
        case LO_INT32: return static_cast<double>(numberAt<std::int32_t>(bytes));
        case LO_INT64: return static_cast<double>(numberAt<std::int64_t>(bytes));
        case LO_FLOAT: return numberAt<float>(bytes);
        case LO_DOUBLE: return numberAt<double>(bytes);
        case LO_STRING:
        case LO_SYMBOL: return std::string(static_cast<const char*>(bytes));
        default: return type == LO_TRUE;
    }
}

OscMessage readMessage(std::string bytes) {
    const char* address = lo_get_path(bytes.data(), static_cast<ssize_t>(bytes.size()));
    if (address == nullptr || address[0] != '/') failAsMalformed();
    OscMessage message{address};
    // The oldest senders leave out the types of a message that has no arguments.
    const std::string_view types = bytes.c_str() + lo_strsize(address);
    if (types.data() == bytes.c_str() + bytes.size()) return message;
    if (!types.starts_with(',')) failAsMalformed();
    // Before liblo sees it: 0.31 reads past the end of a message that lacks its blob.
    if (const std::size_t other = types.find_first_not_of(kTypesRead); other != std::string_view::npos) {
        throw InputError(fmt::format("{} has an argument of type {}; send numbers, text, true or false",
                                     inQuotes(address), inQuotes(types.substr(other, 1))));
    }

    const std::unique_ptr<std::remove_pointer_t<lo_message>, void (*)(lo_message)> parsed(
        lo_message_deserialise(bytes.data(), bytes.size(), nullptr), lo_message_free);
    if (!parsed) failAsMalformed();
    for (std::size_t index = 1; index < types.size(); ++index) {
        if (types[index] == LO_NIL || types[index] == LO_INFINITUM) continue;
        message.arguments.push_back(argumentOf(types[index], lo_message_get_argv(parsed.get())[index - 1]));
    }
    return message;
}

/// liblo opens a bundle only inside a server, which keeps those that are dated ahead, however many there are.
void readInto(std::vector<OscMessage>& messages, std::string_view packet, int depth) {
    if (packet.size() % kWordBytes != 0) failAsMalformed();
    if (!packet.starts_with(kBundleMark)) return messages.push_back(readMessage(std::string(packet)));
    if (packet.size() < kBundleHeadBytes) failAsMalformed();
    if (depth == kDeepestBundle) throw InputError(fmt::format("bundles lie more than {} deep", kDeepestBundle));
    for (packet.remove_prefix(kBundleHeadBytes); !packet.empty();) {
        std::size_t size = 0;
        for (const char byte : packet.substr(0, kWordBytes)) size = size << 8U | static_cast<unsigned char>(byte);
        if (size > packet.size() - kWordBytes) failAsMalformed();
        readInto(messages, packet.substr(kWordBytes, size), depth + 1);
        packet.remove_prefix(kWordBytes + size);
    }
}

}  // namespace

void requireOsc() {}

std::vector<OscMessage> readOscPacket(std::string_view packet) {
    std::vector<OscMessage> messages;
    readInto(messages, packet, 0);
    return messages;
}

}  // namespace chromalife::remote

#else

namespace chromalife::remote {

void requireOsc() {
    throw MachineError("this build has no OSC, which needs the library liblo");
}

std::vector<OscMessage> readOscPacket(std::string_view /*packet*/) {
    requireOsc();
    return {};
}

}  // namespace chromalife::remote

#endif
