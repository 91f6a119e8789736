#include "ui/window/desktop/desktop_wake_lock.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstdlib>
#include <thread>

#include "ui/window/desktop/xlib.hpp"

#if defined(_WIN32)
#include "platform/windows.hpp"
#elif defined(__APPLE__)
#include <IOKit/pwr_mgt/IOPMLib.h>
#elif CHROMALIFE_X11 && CHROMALIFE_HAS_XSS
#include <X11/extensions/scrnsaver.h>
#endif
#if CHROMALIFE_HAS_DBUS
#include <dbus/dbus.h>
#endif

namespace chromalife::ui {
namespace {

/// Calls `undo` when it is destroyed.
template <typename Undo>
std::shared_ptr<void> undoneLater(Undo undo) {
    static char token;
    return {&token, [undo](void* /*token*/) { undo(); }};
}

std::shared_ptr<void> holdSystemAwake() {
#if defined(_WIN32)
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED);
    return undoneLater([] { SetThreadExecutionState(ES_CONTINUOUS); });
#elif defined(__APPLE__)
    IOPMAssertionID id = 0;
    if (IOPMAssertionCreateWithName(kIOPMAssertionTypePreventUserIdleDisplaySleep, kIOPMAssertionLevelOn,
                                    CFSTR("Playing a show"), &id) != kIOReturnSuccess) {
        return nullptr;
    }
    return undoneLater([id] { IOPMAssertionRelease(id); });
#elif CHROMALIFE_X11 && CHROMALIFE_HAS_XSS
    ::Display* display = x11::glfwDisplay();
    int major = 0;
    int minor = 0;
    // Suspending, which also holds off the monitor's power saving, came with version 1.1.
    if (display == nullptr || XScreenSaverQueryVersion(display, &major, &minor) == 0 || (major == 1 && minor < 1))
        return nullptr;
    const auto suspend = [display](bool suspended) {
        XScreenSaverSuspend(display, suspended ? True : False);
        XFlush(display);
    };
    suspend(true);
    return undoneLater([suspend] { suspend(false); });
#else
    return nullptr;
#endif
}

#if CHROMALIFE_HAS_DBUS

using BusMessage = std::unique_ptr<DBusMessage, decltype(&dbus_message_unref)>;

/// Empty if there is none. Left to itself, libdbus would then start a bus that nobody listens to.
std::string sessionBusAddress() {
    if (const char* address = std::getenv("DBUS_SESSION_BUS_ADDRESS")) return address;
    const char* folder = std::getenv("XDG_RUNTIME_DIR");
    if (folder == nullptr) return {};
    const std::unique_ptr<char, decltype(&dbus_free)> escaped(dbus_address_escape_value(folder), dbus_free);
    return escaped ? fmt::format("unix:path={}/bus", escaped.get()) : "";
}

/// Returns the answer, or null. The arguments are as for dbus_message_append_args().
template <typename... Arguments>
BusMessage askScreenSaver(DBusConnection* bus, const char* method, Arguments... arguments) {
    constexpr const char* kService = "org.freedesktop.ScreenSaver";
    const BusMessage call(dbus_message_new_method_call(kService, "/org/freedesktop/ScreenSaver", kService, method),
                          dbus_message_unref);
    const bool made = call && dbus_message_append_args(call.get(), arguments..., DBUS_TYPE_INVALID) != 0;
    return {
        made ? dbus_connection_send_with_reply_and_block(bus, call.get(), DBUS_TIMEOUT_USE_DEFAULT, nullptr) : nullptr,
        dbus_message_unref};
}

void inhibitUntil(const std::future<void>& released, const std::string& address, std::promise<std::string> refusal) {
    const auto disconnect = [](DBusConnection* connection) {
        dbus_connection_close(connection);
        dbus_connection_unref(connection);
    };
    const std::unique_ptr<DBusConnection, decltype(disconnect)> bus(
        address.empty() ? nullptr : dbus_connection_open_private(address.c_str(), nullptr), disconnect);
    if (!bus || dbus_bus_register(bus.get(), nullptr) == 0) return refusal.set_value("there is no session bus");

    const char* program = "Chromalife";
    const char* reason = "Playing a show";
    const BusMessage answer =
        askScreenSaver(bus.get(), "Inhibit", DBUS_TYPE_STRING, &program, DBUS_TYPE_STRING, &reason);
    dbus_uint32_t cookie = 0;
    if (!answer || dbus_message_get_args(answer.get(), nullptr, DBUS_TYPE_UINT32, &cookie, DBUS_TYPE_INVALID) == 0)
        return refusal.set_value("the desktop does not answer as org.freedesktop.ScreenSaver");
    refusal.set_value("");
    released.wait();
    askScreenSaver(bus.get(), "UnInhibit", DBUS_TYPE_UINT32, &cookie);
}

#endif

}  // namespace

DesktopWakeLock::DesktopWakeLock() : system_(holdSystemAwake()) {
    std::promise<std::string> refusal;
    refusal_ = refusal.get_future();
#if CHROMALIFE_HAS_DBUS
    // Nobody waits for it. If the process ends first, the desktop lets go when it sees the connection close.
    std::thread(inhibitUntil, release_.get_future(), sessionBusAddress(), std::move(refusal)).detach();
#else
    refusal.set_value(CHROMALIFE_HAS_XSS ? "this build was made without libdbus"
                                         : "this build was made without libXss and libdbus");
#endif
}

std::optional<std::string> DesktopWakeLock::takeFailure() {
    if (system_ || !refusal_.valid() || refusal_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return std::nullopt;
    const std::string reason = refusal_.get();
    if (reason.empty()) return std::nullopt;
    return fmt::format("the screen may go blank during the show: {}", reason);
}

}  // namespace chromalife::ui
