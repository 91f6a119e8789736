#include "app/files/autosave.hpp"

#include "app/files/rescue.hpp"
#include "world/saving.hpp"

namespace chromalife::app {
namespace {

/// Reading a larger world back after each stroke would hold the window up for seconds, unless it is nearly empty.
constexpr std::uint64_t kMostCellsRecovered = std::uint64_t{1} << 27U;
constexpr std::uint64_t kNearlyEmpty = 2'000'000;

}  // namespace

Autosave::Autosave(Document& document, const Viewport& viewport, platform::Background& background, NoticeQueue& notices,
                   std::filesystem::path folder)
    : document_(document),
      viewport_(viewport),
      background_(background),
      notices_(notices),
      recovery_(std::move(folder)) {
    document.edited.connect([this] { pending_ = recovery_.enabled(); });
    document.leaving.connect([this] { save(); });
    document.drawingAtRisk.connect([this] {
        save();
        recovery_.startAnotherFile(document_.world().id());
    });
}

void Autosave::advance(double elapsedSeconds, bool inStroke) {
    restSeconds_ -= elapsedSeconds;
    if (!inStroke && restSeconds_ <= 0) save();
}

void Autosave::save() {
    if (!std::exchange(pending_, false)) return;
    const World& world = document_.world();
    const Engine& engine = world.engine();
    if (engine.tree() == nullptr && engine.cellsHeld() > kMostCellsRecovered &&
        engine.census().population > kNearlyEmpty) {
        if (std::exchange(warnedOfSize_, world.id()) != world.id()) {
            notices_.warn({"this world is too large to be kept for recovery; save it yourself"});
        }
        return;
    }
    const double start = secondsNow();
    const auto scene = std::make_shared<Scene>();
    notices_.attempt([&] { *scene = sceneToSave(world, formats::Format::Scene, viewport_.view()); });
    if (scene->bounds().empty()) return;
    // Reading a large world back takes a while; this keeps it to a tenth of the time.
    restSeconds_ = 10 * (secondsNow() - start);
    background_.start([this, scene, file = recovery_.fileFor(world.id())] {
        return [this, scene, file, failure = failureOf([&] { writeRecoveryFile(*scene, file); })] {
            if (!failure) {
                unwritten_.erase(file);
            } else if (unwritten_.insert_or_assign(file, scene).second) {  // Once, and not for each stroke.
                notices_.tell(Notice::Kind::Error, "your drawing could not be kept for recovery: " + *failure);
            }
        };
    });
}

void Autosave::saveNow() {
    save();
    background_.wait();
}

void Autosave::forget(const std::vector<std::filesystem::path>& files) {
    for (const std::filesystem::path& file : files) unwritten_.erase(file);
}

void Autosave::rescue() {
    for (const auto& unwritten : std::exchange(unwritten_, {})) {
        notices_.attempt([&] { notices_.warn({rescueDrawing(*unwritten.second, unwritten.first)}); });
    }
}

}  // namespace chromalife::app
