// What RtMidi does not offer of ALSA and JACK. They are reached only if it has loaded them, so we need neither to
// build.
#pragma once

#include <atomic>

namespace chromalife::remote {

/// Each prints several lines about a server or a device that is merely not there.
void silenceMidiSystems();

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

}  // namespace chromalife::remote
