#include "app/show/cue_loader.hpp"

#include "core/failure.hpp"
#include "world/making/opening.hpp"

namespace chromalife::app {

void CueLoader::start(Cue cue, CueContext context) {
    cancel();
    cue_ = cue;
    background_.start([this, cue = std::move(cue), context = std::move(context), serial = serial_] {
        const auto scene = std::make_shared<CueScene>();
        return [this, serial, scene, failure = failureOf([&] { *scene = composeCue(cue, context); })] {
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
    ready_ = false;
}

bool CueLoader::read(bool waits) {
    while (!scene_ && background_.collect(waits)) continue;
    return scene_.has_value();
}

bool CueLoader::makeWorld() {
    if (world_ || (awaited_ && !awaited_->ready())) return world_.has_value();
    const auto make = [this] {
        World world(engines_, scene_.value().composition.scene);
        world.disown();
        // The camera will ask for these, and they take shaders too.
        world.engine().requestCensus();
        world.engine().requestCells({0, 0, 1, 1}, Detail::Cells);
        world_ = std::move(world);
    };
    if (engines_.device() != nullptr) {
        awaited_ = engines_.device()->unlessCompiling(make);
    } else {
        make();
    }
    return world_.has_value();
}

bool CueLoader::runIn(bool waits) {
    constexpr double kSliceSeconds = 0.002;
    Engine& engine = world_.value().engine();
    const std::uint64_t goal = generationAfter(scene_.value().composition.scene.generation, cue_.value().generations);
    if (waits) {
        stepWithProgress(engines_, engine, goal - engine.generation());
    } else if (engine.generation() < goal) {
        budget_.step(engine, goal - engine.generation(), kSliceSeconds, StepBudget::Waits::No);
    }
    return engine.generation() == goal && (waits || engine.readyToStep(1));
}

bool CueLoader::advance(const Tick& tick) {
    if (idle() || ready_) return ready_;
    try {
        if (!read(tick.exact)) return false;
        if (tick.exact && !world_) world_.emplace(engines_, scene_.value().composition.scene).disown();
        if (!makeWorld() || !runIn(tick.exact)) return false;
        render::Picture picture = scene_.value().setup.picture;
        picture.camera.gliding = cue_.value().glide.movesCamera();
        ready_ = tick.exact || !tick.prepare || tick.prepare(world_.value(), picture);
    } catch (...) {
        cancel();
        throw;
    }
    return ready_;
}

LoadedCue CueLoader::take() {
    LoadedCue loaded{std::move(cue_.value()), std::move(scene_.value()), std::move(world_.value())};
    cancel();
    return loaded;
}

}  // namespace chromalife::app
