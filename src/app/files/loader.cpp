#include "app/files/loader.hpp"

#include "core/error.hpp"
#include "platform/file_io.hpp"
#include "world/making/rolling.hpp"

namespace chromalife::app {
namespace {

/// A link is replayed for this long before its first frame, so that most appear at their own generation.
constexpr double kUnseenReplaySeconds = 0.5;

bool runsRule(std::string_view text, const formats::RuleContext& context) {
    const auto parse = [&] {
        if (const std::string_view rule = splitRuleText(text).rule; !rule.empty()) formats::findRule(rule, context);
    };
    return !failureOf(parse);
}

/// For a request that could not be read: one broken pattern must not hide the others of its zip.
formats::ZipChoice choiceBehind(const command::Open& request) {
    formats::ZipChoice choice;
    failureOf([&] {
        std::error_code ignored;
        if (const auto* bytes = std::get_if<std::string>(&request.from)) {
            choice = formats::choiceInZip(*bytes, {request.entry, request.title});
        } else if (const auto& path = std::get<std::filesystem::path>(request.from); is_regular_file(path, ignored)) {
            choice = formats::choiceInZip(platform::readFile(path), {request.entry, platform::utf8(path.stem())});
        }
    });
    return choice;
}

}  // namespace

/// What reading a source came to, worked out off the window's thread.
struct Loader::Reading {
    Composition composition;
    std::optional<std::string> failure;
    bool image = false;
    bool ruleRefused = false;
    std::optional<formats::ZipChoice> zip;
};

Loader::Loader(Document& document, Viewport& viewport, Autosave& autosave, const ColourControl& colours,
               platform::Background& background, NoticeQueue& notices, std::optional<Retry> retry,
               std::optional<ZipOffer> zip)
    : document_(document),
      viewport_(viewport),
      autosave_(autosave),
      colours_(colours),
      background_(background),
      notices_(notices),
      retry_(std::move(retry)),
      zip_(std::move(zip)),
      script_(document, viewport) {
    document.replaced.connect([this](Replacement why) {
        if (why == Replacement::Rolled) retry_.reset();
        if (why == Replacement::Rolled || why == Replacement::Cued) zip_.reset();
    });
}

Loader::Reading Loader::read(const command::Open& request, WorldDefaults defaults, const ColourChoices& pins,
                             const Rule& running) {
    Reading reading;
    reading.failure = failureOf([&] {
        const auto* path = std::get_if<std::filesystem::path>(&request.from);
        Source source = path != nullptr ? readSourceFile(*path, request.image, request.entry)
                                        : readSourceText(std::get<std::string>(request.from), request.title,
                                                         request.image, request.entry);
        reading.zip = source.document.zip;
        const auto* pattern = std::get_if<Pattern>(&source.document.content);
        reading.image = source.document.format == formats::Format::Image;
        reading.ruleRefused = pattern != nullptr && !request.rule && !runsRule(pattern->rule, ruleContextOf(source));
        suitColourTo(source, pins, defaults.colour);
        WorldOptions options;
        if (pattern != nullptr) options = {.rule = request.rule, .shift = request.shift};
        // A table that is nowhere else may be the one that the world runs.
        if (reading.ruleRefused && splitRuleText(pattern->rule).rule == toString(running)) {
            options.rule = GivenRule::of(running);
            reading.ruleRefused = false;
        }
        if (request.mode) options.colour.mode = *request.mode;
        reading.composition = composeScene(std::move(source), options, defaults);
    });
    if (!reading.zip) reading.zip = choiceBehind(request);
    return reading;
}

void Loader::apply(const command::Open& command) {
    // A pattern takes on the colours of the world that it replaces; a scene brings its own.
    const WorldDefaults defaults{.seed = document_.world().laws().seed,
                                 .colour = document_.world().laws().colour,
                                 .engine = document_.engines().chosen(),
                                 .statesForTables = !colours_.pins().mode};
    reading_ = true;
    background_.start([this, command, defaults, pins = colours_.pins(), running = document_.world().laws().rule,
                       serial = ++serial_] {
        return [this, command, serial, reading = std::make_shared<Reading>(read(command, defaults, pins, running))] {
            if (serial != serial_) return;
            reading_ = false;
            zip_ = ZipOffer::of(command, reading->zip.value());
            if (reading->image) retry_ = Retry{command, Retry::Offer::ImageOptions};
            if (reading->ruleRefused) retry_ = Retry{command, Retry::Offer::AnotherRule};
            if (reading->failure) throw InputError(*reading->failure);
            try {
                if (reading->composition.modeGaveWay && colours_.pins().mode)
                    throw NoRoomForColour("a pattern this large runs on HashLife, which cannot inherit colour");
                adopt(command, *reading);
            } catch (const NoRoomForColour& error) {
                retry_ = Retry{command, Retry::Offer::Monochrome, error.what()};
                notices_.tell(Notice::Kind::Error, error.what(), Notice::Where::ConsoleOnly);
            }
        };
    });
}

void Loader::adopt(const command::Open& request, const Reading& reading) {
    World world(document_.engines(), reading.composition.scene);
    world.claim();
    notices_.post({Notice::Kind::AllClear});
    document_.replace(std::move(world), Replacement::Opened);
    if (!reading.image) retry_.reset();
    const auto* path = std::get_if<std::filesystem::path>(&request.from);
    const bool restored = path != nullptr && autosave_.adopt(*path);
    if (path != nullptr && !restored) opened.emit(*path);
    present(reading.composition);
    // A photo would dissolve, and a recovered drawing change, before it had been seen.
    if (reading.image || restored) document_.time().setPaused(true);
    if (restored) document_.noteDrawing();
}

void Loader::present(const Composition& composition) {
    const Scene& scene = composition.scene;
    if (composition.scripted.empty()) {
        notices_.warn(viewport_.show(scene));
    } else {
        script_.show(scene, composition.scripted);
    }
    if (scene.view) document_.time().setInterval(scene.view->intervalMs);
    document_.stepWithin(document_.world().generationsToReplay(), kUnseenReplaySeconds);
    notices_.warn(composition.warnings);
}

void Loader::apply(command::CancelOpening /*command*/) {
    if (!progress() && !retry_) zip_.reset();
    ++serial_;
    reading_ = false;
    document_.abandonReplay();
    retry_.reset();
}

void Loader::apply(command::RestoreDrawing /*command*/) {
    if (!autosave_.offered().empty()) apply(command::Open{.from = autosave_.offered().front()});
}

std::optional<double> Loader::progress() const {
    if (reading_) return 0;
    const auto left = static_cast<double>(document_.world().generationsToReplay());
    if (left == 0) return std::nullopt;
    return 1 - left / (left + static_cast<double>(document_.world().generation()));
}

}  // namespace chromalife::app
