#include "ui/control/listener.hpp"

#include "core/failure.hpp"
#include "platform/file_io.hpp"
#include "sound/devices.hpp"
#include "sound/source.hpp"

namespace chromalife::ui {

Listener::Listener(const std::optional<std::string>& fileOrDevice, app::NoticeQueue& notices) : notices_(notices) {
    using Kind = ListenRequest::Kind;
    if (fileOrDevice) apply({sound::namesFile(*fileOrDevice) ? Kind::File : Kind::Device, *fileOrDevice});
}

Listener::~Listener() = default;

std::optional<SoundSignals> Listener::advance(double /*elapsedSeconds*/) {
    if (!source_) return std::nullopt;
    if (std::string trouble = source_->trouble(); trouble != trouble_) {
        trouble_ = std::move(trouble);
        if (trouble_.empty()) {
            notices_.tell(app::Notice::Kind::Info, "the sound is back", app::Notice::Where::Both);
        } else {
            notices_.tell(app::Notice::Kind::Warning, trouble_);
        }
    }
    return source_->take();
}

void Listener::use(std::unique_ptr<sound::Source> source) {
    source_ = std::move(source);
    trouble_.clear();
}

void Listener::apply(const ListenRequest& request) {
    switch (request.kind) {
        case ListenRequest::Kind::Off: use(nullptr); break;
        case ListenRequest::Kind::Device:
            // A sound card may refuse to be opened twice.
            if (!source_ || source_->device() != request.name) use(sound::Source::listenTo(request.name));
            break;
        case ListenRequest::Kind::File: use(sound::Source::play(platform::pathFromUtf8(request.name))); break;
        case ListenRequest::Kind::ListDevices:
            devices_.clear();
            whyNoDevices_ = failureOf([&] { devices_ = sound::listDevices(); }).value_or("");
            break;
    }
}

}  // namespace chromalife::ui
