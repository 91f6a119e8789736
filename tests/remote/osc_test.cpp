#include <random>

#include "core/failure.hpp"
#include "remote/osc_bytes.hpp"
#include "remote/osc_input.hpp"
#include "remote/refusal.hpp"
#include "support/requirement.hpp"
#include "ui/control/remote_inbox.hpp"

namespace chromalife::testing {
namespace {

using remote::OscMessage;
using remote::readOscPacket;

class OscPacket : public ::testing::Test {
protected:
    void SetUp() override { REQUIRE_OR_SKIP(CHROMALIFE_HAS_LIBLO, "needs liblo"); }
};

TEST_F(OscPacket, TheSpecificationsExampleIsRead) {
    const std::string bytes("/oscillator/4/frequency\0,f\0\0\x43\xdc\0\0", 32);
    EXPECT_EQ(readOscPacket(bytes), (std::vector<OscMessage>{{"/oscillator/4/frequency", {440.0F}}}));
}

TEST_F(OscPacket, EveryUsualTypeIsRead) {
    const std::string data = osc::int32(-7) + osc::bigEndian(std::uint64_t{1} << 40U) + osc::float32(0.5F) +
                             osc::bigEndian(std::bit_cast<std::uint64_t>(0.1)) + osc::text("neon") + osc::text("dot");
    const OscMessage wanted{"/a",
                            {-7.0, 1099511627776.0, 0.5F, 0.1, std::string("neon"), std::string("dot"), true, false}};
    EXPECT_EQ(readOscPacket(osc::message("/a", "ihfdsSTNIF", data)), std::vector{wanted});
    EXPECT_EQ(readOscPacket(osc::text("/bare")), std::vector{OscMessage{"/bare"}});
}

TEST_F(OscPacket, BundlesAreOpenedInOrderWhateverTheirDate) {
    const std::string packet =
        osc::bundle({osc::message("/a"), osc::bundle({osc::message("/b"), osc::bundle({})}), osc::message("/c")});
    EXPECT_EQ(readOscPacket(packet), (std::vector<OscMessage>{{"/a"}, {"/b"}, {"/c"}}));
}

TEST_F(OscPacket, WhatIsMalformedIsRefusedWhole) {
    const std::string good = osc::message("/a", "i", osc::int32(1));
    for (const std::string& packet :
         {std::string(), std::string("/abc"), std::string("GET / HTTP/1.1\r\n"), good.substr(0, 8), good.substr(0, 11),
          good + osc::int32(0), osc::message("a"), osc::text("/a") + osc::text("i") + osc::int32(1),
          osc::text("/a") + ",iii", osc::message("/a", "s", "open"), osc::text("#bundle"),
          osc::bundle({good}) + osc::int32(-4), osc::bundle({good}) + osc::int32(400), osc::bundle({good, ""})}) {
        EXPECT_REFUSED(readOscPacket(packet), InputError, "not well-formed") << ::testing::PrintToString(packet);
    }
    EXPECT_REFUSED(readOscPacket(osc::message("/a", "b")), InputError, "of type");
    std::string deep = good;
    for (int depth = 0; depth < 3000; ++depth) deep = osc::bundle({deep});
    EXPECT_REFUSED(readOscPacket(deep), InputError, "deep");
}

TEST_F(OscPacket, NoMutationGivesAnOrderThatIsNotAllowed) {
    const std::vector<std::string> samples{
        osc::message("/chromalife/glow", "f", osc::float32(0.5F)),
        osc::message("/chromalife/mode", "s", osc::text("age")),
        osc::message("/chromalife/centre", "if", osc::int32(3) + osc::float32(4)),
        osc::message("/chromalife/quit", "T"),
        osc::bundle(
            {osc::message("/chromalife/step"), osc::bundle({osc::message("/chromalife/hue", "i", osc::int32(9))})})};
    const std::vector<ui::RemoteTarget> targets = ui::remoteTargets(nullptr);
    ui::RemoteInbox inbox([] {});
    inbox.setTargets(targets);
    std::mt19937 random(14);
    int unreadable = 0;
    int orders = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
        std::string packet = samples[random() % samples.size()];
        for (unsigned changes = 1 + random() % 3; changes > 0 && !packet.empty(); --changes) {
            const std::size_t at = random() % packet.size();
            switch (random() % 4) {
                case 0: packet[at] = static_cast<char>(random()); break;
                case 1: packet[at] = "\0\xff,sbdhTf"[random() % 9]; break;
                case 2: packet.erase(at / 4 * 4, 4); break;
                default: packet.insert(at / 4 * 4, packet.substr(random() % packet.size(), 4));
            }
        }
        const auto hearAll = [&] {
            for (const OscMessage& message : readOscPacket(packet)) inbox.hear(message);
        };
        unreadable += failureOf(hearAll).has_value();
        for (; const auto order = inbox.takeOrder(); ++orders) {
            ASSERT_NE(order->name, "quit");
            if (!order->value) continue;
            chromalife::Setup setup;
            ASSERT_NO_THROW(parameter(order->name).set(setup, *order->value)) << ::testing::PrintToString(packet);
        }
    }
    EXPECT_GT(unreadable, 5000);
    EXPECT_GT(orders, 200);
}

TEST(OscEndpoint, IsOnLoopbackUnlessAnAddressIsGiven) {
    EXPECT_EQ(toText(remote::parseEndpoint("9000")), "127.0.0.1:9000");
    EXPECT_EQ(toText(remote::parseEndpoint("localhost:1")), "127.0.0.1:1");
    EXPECT_EQ(toText(remote::parseEndpoint("[::1]:65535")), "[::1]:65535");
    EXPECT_TRUE(remote::parseEndpoint("[::1]:9000").loopback());
    EXPECT_FALSE(remote::parseEndpoint("0.0.0.0:9000").loopback());
    for (const char* text : {"", "0", "65536", "-1", "osc", "127.0.0.1", "127.0.0.1:", "9000 "})
        EXPECT_REFUSED(remote::parseEndpoint(text), InputError, "not a port") << text;
    for (const char* text : {":9000", "stage.invalid:9000", "127.1:9000", "::1:9000", "[]:9000", "[:9000"})
        EXPECT_REFUSED(remote::parseEndpoint(text), InputError, "not an address") << text;
}

TEST(OscEndpoint, APortInUseIsAnErrorUntilItIsFree) {
    std::optional<remote::UdpSocket> first(std::in_place, remote::Endpoint{});
    const remote::Endpoint taken = first->endpoint();
    EXPECT_EQ(taken.address, "127.0.0.1");
    EXPECT_REFUSED(remote::UdpSocket{taken}, MachineError, toText(taken) + ": the port is in use");
    first.reset();
    EXPECT_EQ(remote::UdpSocket(taken).endpoint().port, taken.port);
}

}  // namespace
}  // namespace chromalife::testing
