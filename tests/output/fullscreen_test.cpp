#include "output/output_fixture.hpp"
#include "output/x_client.hpp"

#if CHROMALIFE_HAS_DBUS
#include <dbus/dbus.h>
#endif

namespace chromalife::testing {
namespace {

class Fullscreen : public OutputTest {
protected:
    /// On a bus of the test's own, or one that is not there.
    void launchTour(const std::string& flag) const {
        desktop->launch(
            {flag, "--window=200x200", "--clean", "--look=plain", "--cell-size=32", "--max-fps=2", "--tour"},
            {"DBUS_SESSION_BUS_ADDRESS=" + busAddress()});
    }
    std::string busAddress() const { return "unix:path=" + desktop->home().pathOf("bus"); }
};

TEST_F(Fullscreen, AllMonitorsShowOnePictureWhereOneWouldShowHalf) {
    REQUIRE_OR_SKIP(isInstalled("xrandr"), "needs xrandr");
    // The window manager sees these two. GLFW goes by outputs, and Xvfb has only one.
    run({"xrandr", "--setmonitor", "left", "512/135x768/203+0+0", "screen"});
    run({"xrandr", "--setmonitor", "right", "512/135x768/203+512+0", "none"});
    ASSERT_NE(run({"xrandr", "--listmonitors"}).find("Monitors: 2"), std::string::npos);
    launchPlainly({"--clean", "--fullscreen"});
    ASSERT_TRUE(eventually([&] { return desktop->window().width == 512; }));

    launchPlainly({"--clean", "--monitor=all"});
    const auto spans = [&] {
        return desktop->window() == Rect{0, 0, 1024, 768} && lit({512, 384}) && !lit({532, 384});
    };
    EXPECT_TRUE(eventually(spans));
    EXPECT_EQ(desktop->status("fullscreen"), "true");
    desktop->keys("Escape");
    EXPECT_TRUE(eventually([&] { return desktop->window() == Rect{312, 224, 400, 320}; }));
    desktop->keys("F11");
    EXPECT_TRUE(eventually(spans));
}

#if CHROMALIFE_HAS_XSS

TEST_F(Fullscreen, AShowKeepsTheXServerFromBlankingUntilItLeaves) {
    XClient server(*desktop);
    // Under Openbox this is a plain window, for which GLFW does nothing about blanking.
    launchTour("--monitor=all");
    server.blankSoon();
    ASSERT_TRUE(eventually([&] { return server.idleTime() > 2000; }));
    EXPECT_FALSE(server.blanked());
    desktop->keys("F11");
    EXPECT_TRUE(eventually([&] { return server.blanked(); }));
}

#endif
#if CHROMALIFE_HAS_DBUS

/// A private bus, with org.freedesktop.ScreenSaver on it.
class MockScreenSaver {
public:
    using Message = std::unique_ptr<DBusMessage, decltype(&dbus_message_unref)>;

    MockScreenSaver(const ScratchFolder& folder, const std::string& address)
        : daemon_({{"dbus-daemon", "--nofork", "--print-address",
                    "--config-file=" +
                        folder.write("bus.conf", "<busconfig><listen>" + address + "</listen>" + kOpenPolicy)}}) {
        eventually([&] { return daemon_.output().ends_with('\n'); });
        bus_ = dbus_connection_open_private(address.c_str(), nullptr);
        if (bus_ == nullptr) throw std::runtime_error("no bus: " + daemon_.errors());
        dbus_bus_register(bus_, nullptr);
        dbus_bus_request_name(bus_, kName, 0, nullptr);
    }
    MockScreenSaver(const MockScreenSaver&) = delete;
    MockScreenSaver& operator=(const MockScreenSaver&) = delete;
    ~MockScreenSaver() {
        dbus_connection_close(bus_);
        dbus_connection_unref(bus_);
    }

    /// A call of this method that has reached the bus, or null. Others are dropped.
    Message take(const char* method) {
        // The bus answers a question only after it has passed on what it had.
        dbus_bus_name_has_owner(bus_, kName, nullptr);
        while (true) {
            Message message(dbus_connection_pop_message(bus_), dbus_message_unref);
            if (!message || dbus_message_is_method_call(message.get(), kName, method) != 0) return message;
        }
    }
    Message await(const char* method) {
        Message call(nullptr, dbus_message_unref);
        if (!eventually([&] { return (call = take(method)) != nullptr; })) throw std::runtime_error(method);
        return call;
    }
    void answer(const Message& call, dbus_uint32_t cookie) {
        const Message reply(dbus_message_new_method_return(call.get()), dbus_message_unref);
        dbus_message_append_args(reply.get(), DBUS_TYPE_UINT32, &cookie, DBUS_TYPE_INVALID);
        dbus_connection_send(bus_, reply.get(), nullptr);
        dbus_connection_flush(bus_);
    }

private:
    static constexpr const char* kName = "org.freedesktop.ScreenSaver";
    static constexpr const char* kOpenPolicy =
        R"(<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>)";

    Process daemon_;
    DBusConnection* bus_ = nullptr;
};

TEST_F(Fullscreen, AShowAsksTheDesktopNotToBlankAndDoesNotWaitForTheAnswer) {
    REQUIRE_OR_SKIP(isInstalled("dbus-daemon"), "needs dbus-daemon");
    MockScreenSaver service(desktop->home(), busAddress());
    launchTour("--interval=100");
#if CHROMALIFE_HAS_XSS
    // The call would come from a thread that nothing waits for. But whatever starts that thread first tells the X
    // server not to blank, so a blank screen shows that there is none.
    XClient server(*desktop);
    server.blankSoon();
    ASSERT_TRUE(eventually([&] { return server.blanked(); }));
    EXPECT_FALSE(service.take("Inhibit"));
#endif

    desktop->keys("F11");
    const MockScreenSaver::Message asked = service.await("Inhibit");
    EXPECT_STREQ(dbus_message_get_path(asked.get()), "/org/freedesktop/ScreenSaver");
    EXPECT_STREQ(dbus_message_get_signature(asked.get()), "ss");
    // Frames go on while the question is open.
    EXPECT_EQ(desktop->status("fullscreen"), "true");
    service.answer(asked, 4711);
#if CHROMALIFE_HAS_XSS
    // For as long as would have blanked the screen.
    ASSERT_TRUE(eventually([&] { return server.idleTime() > 1500; }));
    EXPECT_FALSE(service.take("UnInhibit"));
#endif

    desktop->keys("F11");
    dbus_uint32_t cookie = 0;
    dbus_message_get_args(service.await("UnInhibit").get(), nullptr, DBUS_TYPE_UINT32, &cookie, DBUS_TYPE_INVALID);
    EXPECT_EQ(cookie, 4711U);
}

#endif

}  // namespace
}  // namespace chromalife::testing
