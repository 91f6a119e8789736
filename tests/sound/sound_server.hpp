#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "support/process.hpp"

namespace chromalife::testing {

/// Asks often, until the answer is yes or a deadline that even a busy machine meets has passed.
inline bool soon(const std::function<bool()>& condition) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    for (; !condition(); std::this_thread::sleep_for(std::chrono::milliseconds(5)))
        if (std::chrono::steady_clock::now() > limit) return false;
    return true;
}

/// A private PulseAudio, whose sound card is the null sink "null".
class SoundServer {
public:
    static bool available() { return isInstalled("pulseaudio") && isInstalled("pactl") && isInstalled("ffmpeg"); }

    /// Leads a client to this server, whether or not it runs, and away from the machine's own JACK and ALSA.
    std::vector<std::string> environment() const {
        return {"PULSE_SERVER=unix:" + folder_.pathOf("socket"), "PULSE_COOKIE=" + folder_.pathOf("cookie"),
                "PULSE_RUNTIME_PATH=" + folder_.pathOf("run"), "JACK_DEFAULT_SERVER=" + jackName(),
                "ALSA_CONFIG_PATH=" + folder_.write("alsa", "")};
    }
    std::string jackName() const { return folder_.path().filename().string(); }

    void start() {
        Invocation server =
            client({"pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
                    "--realtime=no", "--high-priority=no", "-L", "module-null-sink sink_name=null norewinds=1", "-L",
                    "module-native-protocol-unix auth-anonymous=1 socket=" + folder_.pathOf("socket")});
        server.environment.insert(server.environment.end(), {"HOME=" + folder_.path().string(), "XDG_CONFIG_HOME",
                                                             "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS", "DISPLAY"});
        process_.emplace(server);
        soon([&] { return !process_->running() || runToEnd(client({"pactl", "info"})).exitCode == 0; });
        if (!process_->running()) throw std::runtime_error("pulseaudio did not start: " + process_->errors());
    }
    void stop() { process_.reset(); }

    Invocation client(std::vector<std::string> words) const { return {std::move(words), environment()}; }
    /// Runs pactl, and returns what it prints.
    std::string control(std::vector<std::string> words) const {
        words.insert(words.begin(), "pactl");
        const Outcome outcome = runToEnd(client(std::move(words)));
        if (outcome.exitCode != 0) throw std::runtime_error("pactl failed: " + outcome.errors);
        return outcome.output;
    }
    /// "Stage microphone", which hears what is played.
    void plugInMicrophone() const {
        control({"load-module", "module-remap-source", "master=null.monitor", "source_name=stage",
                 R"(source_properties='device.description="Stage microphone"')"});
    }
    void unplugMicrophone() const { control({"unload-module", "module-remap-source"}); }
    bool recorded() const { return !control({"list", "short", "source-outputs"}).empty(); }

private:
    ScratchFolder folder_;
    std::optional<Process> process_;
};

}  // namespace chromalife::testing
