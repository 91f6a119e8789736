#include "sound/backend.hpp"

#include "core/failure.hpp"

namespace chromalife::sound {

std::unique_ptr<Backend> findBackend() {
    std::string causes;
    for (const auto find : {&pulseBackend, &rtAudioBackend}) {
        std::unique_ptr<Backend> backend;
        const std::optional<std::string> failure = failureOf([&] { backend = find(); });
        if (backend) return backend;
        if (failure) causes += (causes.empty() ? "" : ", and ") + *failure;
    }
    if (causes.empty()) causes = "this program was built without libpulse and RtAudio";
    throw MachineError("there is no sound device: " + causes);
}

}  // namespace chromalife::sound
