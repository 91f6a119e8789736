// Opening, saving, sharing, and the recovery of unsaved drawings.
#include <fmt/core.h>

#include "app/rescue.hpp"
#include "app/session.hpp"
#include "core/error.hpp"
#include "platform/file_io.hpp"
#include "world/making/rolling.hpp"
#include "world/saving.hpp"

namespace chromalife::app {
namespace {

namespace fs = std::filesystem;

/// Text goes to the clipboard or into a text box, neither of which can take more.
constexpr std::uint64_t kMostCellsAsText = 2'000'000;
/// Reading a larger world back after each stroke would hold the window up for seconds, unless it is nearly empty.
constexpr std::uint64_t kMostCellsRecovered = std::uint64_t{1} << 27U;
/// A link is replayed for this long before its first frame, so that most appear at their own generation.
constexpr double kUnseenReplaySeconds = 0.5;

/// What reading a source came to, worked out off the window's thread.
struct Reading {
    std::optional<Composition> composition;
    std::string error;
    bool image = false;
    bool ruleRefused = false;
};

bool runsRule(std::string_view text) {
    try {
        const std::string_view rule = splitRuleText(text).rule;
        if (!rule.empty()) parseRule(rule);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

Reading read(const command::Open& request, WorldDefaults defaults, const ColourChoices& pinned) {
    Reading reading;
    try {
        const auto* path = std::get_if<fs::path>(&request.from);
        Source source = path != nullptr
                            ? readSourceFile(*path, request.image)
                            : readSourceText(std::get<std::string>(request.from), request.title, request.image);
        const auto* pattern = std::get_if<Pattern>(&source.document.content);
        reading.image = source.document.format == formats::Format::Image;
        reading.ruleRefused = pattern != nullptr && !request.rule && !runsRule(pattern->rule);
        suitColourTo(source, pinned, defaults.colour);
        WorldOptions options;
        if (pattern != nullptr) options = {.rule = request.rule, .shift = request.shift};
        if (request.mode) options.colour.mode = *request.mode;
        reading.composition = composeScene(std::move(source), options, defaults);
    } catch (const Error& error) {
        reading.error = error.what();
    } catch (const std::bad_alloc&) {
        reading.error = "out of memory";
    }
    return reading;
}

}  // namespace

void Session::present(const Composition& composition) {
    const Scene& scene = composition.scene;
    now_.fillingCellSize.reset();
    following_ = false;
    matchCameraToRule();
    if (scene.view) {
        applyView(picture_, *scene.view);
        time_.setInterval(scene.view->intervalMs);
    } else {
        const Rect bounds = scene.soup ? Rect::centred(scene.soup->size) : scene.cells.bounds();
        fitCamera(picture_.camera, scene.grid, bounds, freeArea_);
    }
    time_.stepWithin(now_, world().generationsToReplay(), kUnseenReplaySeconds);
    for (const std::string& warning : composition.warnings) tell(Notice::Kind::Warning, warning);
    announceWorld();
}

void Session::apply(const command::Open& command) {
    // A pattern takes on the colours of the world that it replaces; a scene brings its own.
    const WorldDefaults defaults{.seed = world().laws().seed, .colour = world().laws().colour};
    reading_ = true;
    background_.start([this, command, defaults, pinned = pinned_, serial = ++openSerial_] {
        return [this, command, serial, reading = std::make_shared<Reading>(read(command, defaults, pinned))] {
            if (serial != openSerial_) return;
            reading_ = false;
            if (reading->image) retry_ = Retry{command, Retry::Offer::ImageOptions};
            if (reading->ruleRefused) retry_ = Retry{command, Retry::Offer::AnotherRule};
            if (!reading->composition) throw InputError(reading->error);
            try {
                adopt(command, *reading->composition, reading->image);
            } catch (const NoRoomForColour& error) {
                retry_ = Retry{command, Retry::Offer::Monochrome, error.what()};
                throw;
            }
        };
    });
}

void Session::adopt(const command::Open& request, const Composition& composition, bool isImage) {
    World opened(engines_, composition.scene);
    opened.claim();
    replaceWorld(std::move(opened));
    if (!isImage) retry_.reset();
    if (const auto* path = std::get_if<fs::path>(&request.from)) recovery_.adopt(*path, world().id());
    present(composition);
    drawnWhilePaused_ = recovery_.holds(world().id());
    // A photo would dissolve, and a recovered drawing change, before it had been seen.
    if (isImage || drawnWhilePaused_) time_.setPaused(true);
}

void Session::apply(command::CancelOpening /*command*/) {
    ++openSerial_;
    reading_ = false;
    now_.world.abandonReplay();
    retry_.reset();
}

std::optional<double> Session::opening() const {
    if (reading_) return 0;
    const auto left = static_cast<double>(world().generationsToReplay());
    if (left == 0) return std::nullopt;
    return 1 - left / (left + static_cast<double>(world().generation()));
}

void Session::apply(const command::Save& command) {
    const formats::OutputFormat output = formats::outputFormatFor(command.path);
    auto scene = std::make_shared<Scene>(sceneToSave(world(), output.format, viewOf(picture_, intervalMs())));
    // The drawing's last state goes to its recovery file first, so that it is safe if the save fails or loses some.
    saveDrawing();
    const std::vector<std::string> losses = lossesOf(world(), output.format);
    const auto superseded = losses.empty() ? recovery_.filesOf(world().id()) : std::vector<fs::path>();
    background_.start([this, path = command.path, output, scene, superseded, losses] {
        platform::writeFileAtomically(path, formats::writeDocument(*scene, output));
        std::error_code ignored;
        for (const fs::path& file : superseded) fs::remove(file, ignored);
        return [this, path, superseded, losses] {
            for (const fs::path& file : superseded) unkept_.erase(file);
            tell(Notice::Kind::Info, fmt::format("saved {}", platform::utf8(path)));
            for (const std::string& loss : losses) tell(Notice::Kind::Warning, loss);
        };
    });
}

std::optional<std::string> Session::exportText(formats::Format format) {
    std::optional<std::string> text;
    attempt([&] {
        const auto& recipe = world().recipe();
        const bool brief = format == formats::Format::Link && recipe && canReplay(*recipe, world().generation());
        if (!brief && world().engine().census().population > kMostCellsAsText) {
            throw InputError("this world has too many cells to handle as text; save it to a file instead");
        }
        const Scene scene = sceneToSave(world(), format, viewOf(picture_, intervalMs()));
        text = formats::writeDocument(scene, {format});
        for (const std::string& loss : lossesOf(world(), format)) tell(Notice::Kind::Warning, loss);
    });
    return text;
}

void Session::apply(command::RestoreDrawing /*command*/) {
    if (!recovery_.offered().empty()) apply(command::Open{.from = recovery_.offered().front()});
}

void Session::apply(command::DiscardDrawings /*command*/) {
    recovery_.discardOffered();
}

void Session::noteDrawing() {
    time_.cellsChanged();
    drawnWhilePaused_ = paused();
    drawingUnsaved_ = recovery_.enabled();
}

void Session::keepDrawing() {
    saveDrawing();
    recovery_.startAnotherFile(world().id());
}

void Session::keepDrawingBeforeRunning() {
    if (!std::exchange(drawnWhilePaused_, false)) return;
    keepDrawing();
    remember();
}

void Session::saveDrawing() {
    if (!std::exchange(drawingUnsaved_, false)) return;
    if (world().engine().cellsHeld() > kMostCellsRecovered && world().engine().census().population > kMostCellsAsText) {
        if (std::exchange(warnedOfSize_, world().id()) != world().id()) {
            tell(Notice::Kind::Warning, "this world is too large to be kept for recovery; save it yourself");
        }
        return;
    }
    const double start = secondsNow();
    const auto scene = std::make_shared<Scene>();
    attempt([&] { *scene = sceneToSave(world(), formats::Format::Scene, viewOf(picture_, intervalMs())); });
    if (scene->cells.empty()) return;
    // Reading a large world back takes a while; this keeps it to a tenth of the time.
    nextDrawingSave_ = ageSeconds_ + 10 * (secondsNow() - start);
    background_.start([this, scene, file = recovery_.fileFor(world().id())]() -> platform::Background::Completion {
        try {
            writeRecoveryFile(*scene, file);
            return [this, file] { unkept_.erase(file); };
        } catch (const Error& error) {
            return [this, scene, file, cause = std::string(error.what())] {
                // Once for a drawing, and not for each of its strokes.
                if (!unkept_.insert_or_assign(file, scene).second) return;
                tell(Notice::Kind::Error, fmt::format("your drawing could not be kept for recovery: {}", cause));
            };
        }
    });
}

void Session::collectBackground(bool wait) {
    for (bool more = true; more;) attempt([&] { more = background_.collect(wait); });
}

void Session::settle() {
    saveDrawing();
    collectBackground(true);
    for (const auto& unkept : std::exchange(unkept_, {})) {
        attempt([&] { tell(Notice::Kind::Warning, rescueDrawing(*unkept.second, unkept.first)); });
    }
}

}  // namespace chromalife::app
