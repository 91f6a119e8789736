#include "app/show/cue_loader.hpp"

#include "core/failure.hpp"
#include "world/making/opening.hpp"

namespace chromalife::app {

void CueLoader::start(CueOrder order) {
    cancel();
    cue_ = order.cue;
    background_.start([this, order = std::move(order), serial = serial_.load()] {
        const auto scene = std::make_shared<CueScene>();
        const auto compose = [&] {
            if (serial == serial_) *scene = composeCue(order.cue, order.context);
        };
        return [this, serial, scene, failure = failureOf(compose)] {
            if (serial != serial_) return;
            if (failure) throw InputError(*failure);
            scene_ = std::move(*scene);
        };
    });
}

void CueLoader::cancel() {
    ++serial_;
    cue_.reset();
    scene_.reset();
    awaited_.reset();
    world_.reset();
    budget_ = {};
    switcher_ = {};
    asked_ = rehearsed_ = ready_ = false;
}

bool CueLoader::read(bool waits) {
    while (!scene_ && background_.collect(waits)) continue;
    return scene_.has_value();
}

bool CueLoader::attempt(bool waits, const std::function<void()>& work) {
    if (waits || engines_.device() == nullptr) {
        work();
        return true;
    }
    if (!awaited_ || awaited_->ready()) awaited_ = engines_.device()->unlessCompiling(work);
    return !awaited_;
}

bool CueLoader::makeWorld(bool waits) {
    if (!world_ && !attempt(waits, [this] { world_.emplace(engines_, scene_.value().composition.scene).disown(); }))
        return false;
    // The camera will ask for these, and they take shaders too.
    asked_ = asked_ || attempt(waits, [this] {
                 world_.value().engine().requestCensus();
                 world_.value().engine().requestCells({0, 0, 1, 1}, Detail::Cells);
             });
    return asked_;
}

bool CueLoader::runIn(bool waits) {
    constexpr double kSliceSeconds = 0.002;
    World& world = world_.value();
    const std::uint64_t goal = generationAfter(scene_.value().composition.scene.generation, cue_.value().generations);
    const std::uint64_t ahead = goal - world.generation();
    if (waits) {
        const bool leaping = world.engine().holdsLargeTree() || ahead >= kSurelyLongRun;
        stepWithProgress(engines_, world, ahead);
        settleEngine(world, leaping);
    } else if (ahead > 0) {
        switcher_.step(world, budget_, ahead,
                       [&] { return budget_.step(world.engine(), ahead, kSliceSeconds, StepBudget::Waits::No); });
    }
    if (waits) return true;
    Engine& engine = world.engine();
    if (engine.generation() < goal || !engine.readyToStep(1)) return false;
    // A driver may leave some of its compiling until a shader first meets real textures.
    if (world.engineType().onGpu && !std::exchange(rehearsed_, true)) failureOf([&] { engine.clone()->step(1); });
    return true;
}

void CueLoader::advance(const Tick& tick) {
    if (idle() || ready_) return;
    try {
        if (!read(tick.exact) || !makeWorld(tick.exact) || !runIn(tick.exact)) return;
        render::Picture picture = scene_.value().setup.picture;
        picture.camera.gliding = cue_.value().glide.movesCamera();
        ready_ = tick.exact || !tick.prepare || tick.prepare(world_.value(), picture);
    } catch (...) {
        cancel();
        throw;
    }
}

LoadedCue CueLoader::take() {
    LoadedCue loaded{std::move(cue_.value()), std::move(scene_.value()), std::move(world_.value())};
    cancel();
    return loaded;
}

}  // namespace chromalife::app
