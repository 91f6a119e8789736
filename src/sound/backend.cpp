#include "sound/backend.hpp"

#include <fmt/core.h>

#include "core/failure.hpp"

namespace chromalife::sound {

std::unique_ptr<Backend> findBackend() {
    std::string causes;
    for (const auto& [find, library] : {std::pair(&pulseBackend, "libpulse"), std::pair(&rtAudioBackend, "RtAudio")}) {
        std::unique_ptr<Backend> backend;
        const std::optional<std::string> failure = failureOf([&backend, open = find] { backend = open(); });
        if (backend) return backend;
        causes += causes.empty() ? "" : ", and ";
        causes += failure.value_or(fmt::format("this program was built without {}", library));
    }
    throw MachineError("there is no sound device: " + causes);
}

}  // namespace chromalife::sound
