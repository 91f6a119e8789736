#include "sound/track.hpp"

namespace chromalife::sound {

Track::Track(std::filesystem::path path) : path_(std::move(path)) {}
double Track::seconds() const {
    return 0;
}
SoundSignals Track::during(double, double) const {
    return {};
}

}  // namespace chromalife::sound
