#include "sound/source.hpp"

#include <gmock/gmock.h>

#include <csignal>

#include "core/failure.hpp"
#include "platform/environment.hpp"
#include "sound/click_track.hpp"
#include "sound/devices.hpp"
#include "sound/repeater.hpp"
#include "sound/sound_server.hpp"
#include "support/requirement.hpp"

namespace chromalife::sound {
namespace {

using testing::ClickTrack;
using ::testing::HasSubstr;
using testing::soon;
using ::testing::ThrowsMessage;

TEST(ADevice, IsChosenByWordNameNumberOrPart) {
    const std::vector<Device> devices{{"hdmi.monitor", "Monitor of HDMI", true, false},
                                      {"card.monitor", "Monitor of Built-in Audio", true, true},
                                      {"card.input", "Built-in Audio", false, false},
                                      {"usb-2", "Stage USB 2", false, true}};
    for (const auto& [wanted, name] : {std::pair("System", "card.monitor"),
                                       {"microphone", "usb-2"},
                                       {"default", "usb-2"},
                                       {"hdmi.monitor", "hdmi.monitor"},
                                       {"0", "hdmi.monitor"},
                                       {"1", "card.monitor"},
                                       {"stage", "usb-2"},
                                       {"built-in audio", "card.input"}})
        EXPECT_EQ(chooseDevice(devices, wanted).name, name) << wanted;
    for (const char* wanted : {"", "4", "piano"}) EXPECT_THROW(chooseDevice(devices, wanted), InputError) << wanted;
    EXPECT_THAT([&] { chooseDevice(devices, "monitor"); }, ThrowsMessage<InputError>(HasSubstr("Monitor of HDMI")));
    EXPECT_THROW(chooseDevice({}, "piano"), MachineError);
    EXPECT_THROW(chooseDevice(std::span(devices).first(2), "microphone"), MachineError);
    EXPECT_EQ(chooseDevice(std::span(devices).first(2), "default").name, "card.monitor");
}

TEST(ADevice, IsToldFromAFileThatIsMissing) {
    for (const char* file : {"song.mp3", "a/b.flac", "./song", "/song"}) EXPECT_TRUE(namesFile(file)) << file;
    for (const char* device : {"null.monitor", "1", "USB 2.0", "Family 17h/19h"})
        EXPECT_FALSE(namesFile(device)) << device;
}

TEST(ASignalQueue, GivesEachBeatOnceWhenItIsHeardAndThenFalls) {
    SignalQueue queue;
    const std::vector<SoundSignals> hops{{.level = 0.2}, {.level = 0.9, .beat = 1, .onBeat = true}, {.level = 0.5}};
    queue.post(hops, 0.01, 10.02, 9);
    EXPECT_EQ(queue.take(9.9), SoundSignals{});
    EXPECT_EQ(queue.take(10.005), hops[0]);
    EXPECT_EQ(queue.take(10.025), hops[1]);
    EXPECT_EQ(queue.take(10.03), hops[2]);
    EXPECT_EQ(queue.take(10.5), SoundSignals{});
}

class ASource : public ::testing::Test {
protected:
    void SetUp() override {
        REQUIRE_OR_SKIP(testing::SoundServer::available(), "needs pulseaudio, pactl and ffmpeg");
        platform::changeEnvironment(server.environment());
    }

    static bool beats(Source& source, int count) {
        return soon([&] { return (count -= source.take().onBeat ? 1 : 0) == 0; });
    }
    static bool falls(Source& source) {
        return soon([&] { return source.take() == SoundSignals{}; });
    }
    static bool tells(const Source& source, const std::string& words) {
        return soon([&] { return source.trouble().find(words) != std::string::npos; });
    }

    testing::SoundServer server;
    testing::ScratchFolder folder;
    /// One click, so that more than one beat means that it repeats.
    std::string click = folder.write("click.wav", ClickTrack{.seconds = 0.3}.wav());
};

TEST_F(ASource, RepeatsAFileSampleForSample) {
    for (const double seconds : {0.001, 0.7, 2.0, 3.0, 4.3}) {
        testing::Sound sound(seconds, 8000);
        const std::string path = folder.write("ramp.wav", sound.add(0, seconds, 0.2, [](double t) { return t; }).wav());
        const std::vector<Sample> once = sound.pcm();
        Repeater repeater(path, {8000, 1});
        for (std::size_t index = 0; index < 3 * once.size();)
            for (const Sample sample : repeater.next(77)) ASSERT_EQ(sample, once[index++ % once.size()]) << seconds;
    }
}

TEST_F(ASource, HearsAnotherProgramThroughANullSink) {
    server.start();
    const auto source = Source::listenTo("null.monitor");
    EXPECT_EQ(source->take(), SoundSignals{});
    const std::string hum = folder.write(
        "hum.wav", testing::Sound(60, 8000).add(0, 60, 0.1, [](double t) { return testing::sine(80, t); }).wav());
    {
        const testing::Process player(server.client({"paplay", hum}));
        EXPECT_TRUE(soon([&] {
            const SoundSignals heard = source->take();
            return heard.level > 0.8 && heard.bass > 0.8 && heard.treble == 0 && heard.beat == 0;
        }));
    }
    EXPECT_TRUE(falls(*source));
}

TEST_F(ASource, PlaysAFileAloudAgainAndAgain) {
    server.start();
    const auto monitor = Source::listenTo("system");
    const auto file = Source::play(click);
    EXPECT_TRUE(beats(*file, 3));
    EXPECT_TRUE(beats(*monitor, 3));
    EXPECT_EQ(file->trouble(), "");
}

TEST_F(ASource, FollowsAFileByTheClockWhereThereIsNoOutput) {
    const auto file = Source::play(click);
    EXPECT_TRUE(beats(*file, 3));
    EXPECT_THAT(file->trouble(), HasSubstr("in silence, since there is no sound device"));
    EXPECT_THAT([] { Source::listenTo("default"); }, ThrowsMessage<MachineError>(HasSubstr("no PulseAudio")));
    EXPECT_THROW(Source::play(folder.write("words.wav", "Only words.")), InputError);
}

TEST_F(ASource, PlaysAloudOnceAServerHasStarted) {
    const auto file = Source::play(click);
    ASSERT_TRUE(tells(*file, "in silence"));
    server.start();
    ASSERT_TRUE(soon([&] { return file->trouble().empty(); }));
    EXPECT_TRUE(beats(*Source::listenTo("system"), 2));
}

TEST_F(ASource, WaitsForItsOwnMicrophoneToReturn) {
    server.start();
    server.plugInMicrophone();
    const auto file = Source::play(click);
    const auto microphone = Source::listenTo("microphone");
    EXPECT_TRUE(beats(*microphone, 1));
    server.unplugMicrophone();
    EXPECT_TRUE(tells(*microphone, "Stage microphone has gone"));
    EXPECT_TRUE(falls(*microphone));
    EXPECT_FALSE(server.recorded());
    server.plugInMicrophone();
    EXPECT_TRUE(beats(*microphone, 2));
    EXPECT_EQ(microphone->trouble(), "");
}

TEST_F(ASource, OutlastsTheServer) {
    server.start();
    const auto file = Source::play(click);
    const auto monitor = Source::listenTo("system");
    EXPECT_TRUE(beats(*monitor, 1));
    server.stop();
    EXPECT_TRUE(tells(*monitor, "has gone"));
    EXPECT_TRUE(tells(*file, "the output has gone"));
    EXPECT_TRUE(falls(*monitor));
    EXPECT_TRUE(beats(*file, 3));
    server.start();
    EXPECT_TRUE(beats(*monitor, 2));
    EXPECT_TRUE(soon([&] { return file->trouble().empty(); }));
}

TEST_F(ASource, PlaysAndListensThroughRtAudioWithoutPulseAudio) {
    REQUIRE_OR_SKIP(testing::isInstalled("jackd"), "needs jackd");
    auto file = Source::play(click);  // Before there is an output, whose rate will then be another.
    ASSERT_TRUE(tells(*file, "in silence"));
    testing::Process jack(server.client(
        {"jackd", "--no-realtime", "--name", server.jackName(), "-d", "dummy", "--rate", "44100", "--period", "2048"}));
    ASSERT_TRUE(soon([&] { return !jack.running() || !failureOf(listDevices); }) && jack.running()) << jack.errors();
    {
        EXPECT_TRUE(soon([&] { return file->trouble().empty(); }));
        // To JACK, a program that plays is one more device.
        const auto heard = Source::listenTo("Chromalife");
        EXPECT_TRUE(beats(*file, 2));
        EXPECT_TRUE(beats(*heard, 2));
        EXPECT_EQ(file->trouble(), "");
    }
    file.reset();
    jack.signal(SIGTERM);  // It has shared memory to clear away.
    jack.wait();
}

}  // namespace
}  // namespace chromalife::sound
