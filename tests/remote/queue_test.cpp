#include <gmock/gmock.h>

#include "ui/control/remote_inbox.hpp"

namespace chromalife::testing {
namespace {

using ::testing::ElementsAre;
using ui::RemoteOrder;

std::vector<RemoteOrder> drain(ui::RemoteQueue& queue) {
    std::vector<RemoteOrder> orders;
    while (const auto order = queue.pop()) orders.push_back(*order);
    return orders;
}

TEST(RemoteQueue, KeepsTheLastValueInThePlaceOfTheLast) {
    ui::RemoteQueue queue;
    for (int value = 0; value <= 1000; ++value) {
        queue.push({"tilt", 1.0}, 0);
        queue.push({"turn", 1.0 * value}, 0);
    }
    queue.push({"tilt", 2.0}, 0);
    EXPECT_THAT(drain(queue), ElementsAre(RemoteOrder{"turn", 1000.0}, RemoteOrder{"tilt", 2.0}));
}

TEST(RemoteQueue, AnActionSeesTheValuesThatCameBeforeIt) {
    ui::RemoteQueue queue;
    const std::vector<RemoteOrder> orders{{"density", 0.1}, {"new-world"}, {"density", 0.5}, {"step"}, {"step"}};
    for (const RemoteOrder& order : orders) queue.push(order, 0);
    EXPECT_EQ(drain(queue), orders);
}

TEST(RemoteQueue, AFloodOfOneActionIsRationedAndLeavesRoomForOthers) {
    ui::RemoteQueue queue;
    std::map<std::string, int> done;
    for (int millisecond = 0; millisecond < 10'000; ++millisecond) {
        const double now = millisecond / 1000.0;
        queue.push({"new-world", std::nullopt, true}, now);
        if (millisecond % 100 == 0) queue.push({"step"}, now);
        for (const RemoteOrder& order : drain(queue)) ++done[order.name];
    }
    EXPECT_NEAR(done["new-world"], 4 + 4 * 10, 1);
    EXPECT_EQ(done["step"], 100);
    EXPECT_TRUE(queue.flooded(10));
    EXPECT_FALSE(queue.flooded(12));
}

TEST(RemoteQueue, StaysSmallThoughNothingIsTaken) {
    ui::RemoteQueue queue;
    for (int second = 0; second < 5000; ++second) {
        for (const char* name : {"step", "fit", "pause"}) queue.push({name}, second);
        queue.push({"turn", 1.0 * second}, second);
    }
    const std::vector<RemoteOrder> orders = drain(queue);
    EXPECT_LT(orders.size(), 2U * ui::RemoteQueue::kMostPressesWaiting);
    EXPECT_EQ(orders.back(), (RemoteOrder{"turn", 4999.0}));
}

class RemoteInbox : public ::testing::Test {
protected:
    RemoteInbox() { inbox.setTargets(ui::remoteTargets(nullptr)); }

    int wakes = 0;
    ui::RemoteInbox inbox{[this] { ++wakes; }};
};

TEST_F(RemoteInbox, WakesTheWindowOnceForAFloodAndAgainForTheNextOrder) {
    for (int count = 0; count < 1000; ++count) inbox.hear({"/chromalife/glow", {0.5}});
    EXPECT_THAT(wakes, ::testing::AnyOf(1, 2));
    EXPECT_TRUE(inbox.takeOrder());
    wakes = 0;
    inbox.hear({"/chromalife/glow", {0.5}});
    EXPECT_EQ(wakes, 1);
}

TEST_F(RemoteInbox, CountsComplaintsAndKeepsTheFirst) {
    for (int count = 0; count < 1000; ++count) inbox.hear(remote::OscMessage{"/chromalife/x" + std::to_string(count)});
    const auto [first, count] = inbox.takeComplaints();
    EXPECT_THAT(first, ::testing::HasSubstr("x0"));
    EXPECT_EQ(count, 1000U);
    EXPECT_FALSE(inbox.hasOrders());
}

TEST_F(RemoteInbox, LearnsTheFirstControlToBeWorkedAndDoesNothingMeanwhile) {
    const remote::MidiControl pad{10, remote::MidiControl::Kind::Note, 36};
    const remote::MidiControl knob{.number = 21};
    inbox.setBindings({{knob, "glow"}, {pad, "quit"}});
    inbox.setLearning(true);
    for (const remote::MidiEvent& event : {remote::MidiEvent{pad, 0}, {knob, 0.5}, {pad, 1}}) inbox.hear(event);
    EXPECT_EQ(inbox.takeNews().value().learnt, knob);
    EXPECT_FALSE(inbox.hasOrders());

    inbox.setLearning(false);
    for (const remote::MidiEvent& event : {remote::MidiEvent{pad, 1}, {knob, 0.25}}) inbox.hear(event);
    EXPECT_EQ(inbox.takeOrder(), (RemoteOrder{"glow", 0.25}));
    EXPECT_FALSE(inbox.hasOrders());
}

}  // namespace
}  // namespace chromalife::testing
