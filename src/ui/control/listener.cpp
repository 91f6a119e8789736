#include "ui/control/listener.hpp"

#include <algorithm>
#include <utility>

#include "core/failure.hpp"
#include "platform/file_io.hpp"
#include "platform/paths.hpp"
#include "sound/devices.hpp"
#include "sound/source.hpp"

namespace chromalife::ui {
namespace {

/// A popup takes its size from the frame before.
constexpr int kFramesToShowNews = 3;

/// A job must be copyable, and a source is not.
using SharedSource = std::shared_ptr<std::unique_ptr<sound::Source>>;

std::unique_ptr<sound::Source> sourceFor(const ListenRequest& request) {
    return request.kind == ListenRequest::Kind::File ? sound::Source::play(platform::pathFromUtf8(request.name))
                                                     : sound::Source::listenTo(request.name);
}

}  // namespace

Listener::Listener(const std::optional<std::string>& fileOrDevice, app::NoticeQueue& notices) : notices_(notices) {
    using Kind = ListenRequest::Kind;
    if (!fileOrDevice) return;
    const ListenRequest request{sound::namesFile(*fileOrDevice) ? Kind::File : Kind::Device, *fileOrDevice};
    use(sourceFor(request), request);
}

Listener::~Listener() = default;

std::optional<SoundSignals> Listener::advance(double /*elapsedSeconds*/) {
    framesOwed_ = background_.idle() ? std::max(framesOwed_ - 1, 0) : kFramesToShowNews;
    background_.collect(false);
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

void Listener::use(std::unique_ptr<sound::Source> source, const ListenRequest& request) {
    close(std::exchange(source_, std::move(source)));
    file_.clear();
    if (request.kind == ListenRequest::Kind::File) file_ = platform::wholePath(platform::pathFromUtf8(request.name));
    wanted_.reset();
    trouble_.clear();
}

void Listener::open(const ListenRequest& request) {
    // A sound card may refuse to be opened twice.
    if (request.kind == ListenRequest::Kind::Device && source_ && source_->device() == request.name)
        return wanted_.reset();
    if (std::exchange(wanted_, request) == request) return;
    background_.start([this, request] {
        const SharedSource opened = std::make_shared<SharedSource::element_type>();
        const std::optional<std::string> failure = failureOf([&] { *opened = sourceFor(request); });
        return [this, request, opened, failure] {
            if (wanted_ != request) return close(std::move(*opened));
            if (!failure) return use(std::move(*opened), request);
            wanted_.reset();
            notices_.tell(app::Notice::Kind::Error, *failure);
        };
    });
}

/// Its thread may be waiting for a server too.
void Listener::close(std::unique_ptr<sound::Source> source) {
    if (!source) return;
    background_.start([closing = std::make_shared<SharedSource::element_type>(std::move(source))] {
        closing->reset();
        return nullptr;
    });
}

void Listener::listDevices() {
    if (std::exchange(listing_, true)) return;
    background_.start([this] {
        std::vector<sound::Device> found;
        const std::optional<std::string> failure = failureOf([&] { found = sound::listDevices(); });
        return [this, found, failure] {
            devices_ = found;
            whyNoDevices_ = failure.value_or("");
            listing_ = false;
        };
    });
}

void Listener::apply(const ListenRequest& request) {
    framesOwed_ = kFramesToShowNews;
    switch (request.kind) {
        case ListenRequest::Kind::Off: return use(nullptr, request);
        case ListenRequest::Kind::Device:
        case ListenRequest::Kind::File: return open(request);
        case ListenRequest::Kind::ListDevices: return listDevices();
    }
}

}  // namespace chromalife::ui
