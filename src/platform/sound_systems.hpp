// What RtAudio and RtMidi do not offer of ALSA and JACK. Those are reached only if they have been loaded, so we need
// neither to build.
#pragma once

#include <atomic>

namespace chromalife::platform {

/// Each prints several lines about a server or a device that is merely not there. Any thread may call it, and again.
void silenceSoundSystems();

/// Notices that the JACK server has stopped. To a client of RtMidi's, its ports seem to be there for ever.
class JackWatch {
public:
    JackWatch();
    JackWatch(const JackWatch&) = delete;
    JackWatch& operator=(const JackWatch&) = delete;
    ~JackWatch();

    bool serverStopped() const { return stopped_; }

private:
    void* client_ = nullptr;
    std::atomic<bool> stopped_ = false;
};

}  // namespace chromalife::platform
