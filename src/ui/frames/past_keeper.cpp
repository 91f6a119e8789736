#include "ui/frames/past_keeper.hpp"

#include "core/error.hpp"
#include "render/floating_origin.hpp"

namespace chromalife::ui {

PastKeeper::Aim PastKeeper::aimNow() const {
    const World& world = session_.world();
    const render::Picture& picture = session_.picture();
    const render::Camera local = render::FloatingOrigin(picture.camera, world.subject()).local(picture.camera);
    return {world.id(),
            world.generation(),
            session_.time().paused(),
            picture.generationsShown(),
            picture.camera.depth,
            render::coverageOf(local, world.grid()).samples,
            picture.palette.stops};
}

bool PastKeeper::notice(const Aim& aim, render::Renderer& renderer) {
    const Aim before = std::exchange(aim_, aim);
    retrace_.reset();
    spentSeconds_ = 0;
    if (!session_.time().paused()) return false;

    const bool same = aim.world == before.world;
    const std::uint64_t way = std::max(aim.generation, before.generation) - std::min(aim.generation, before.generation);
    const bool skipped = same && (aim.generation < before.generation || way > 1);
    const std::uint64_t known = aim.generation - session_.document().timeline().earliest(session_.world());
    const bool shallow = std::cmp_less(renderer.layersHeld(), std::min<std::uint64_t>(aim.depth, known));
    const bool stale = aim.depth > 0 && (!same || aim.samples != before.samples || aim.palette != before.palette);
    wanted_ = wanted_ || skipped || shallow || stale || aim.depth != before.depth;
    const bool leapt = same && way > render::Renderer::kLongestStepBack;
    if (leapt) renderer.forget();
    return leapt;
}

bool PastKeeper::work(render::Renderer& renderer) {
    constexpr double kSliceSeconds = 0.03;
    // The copy that it starts from may lie far back, and a picture is not worth a long run.
    constexpr double kMostSeconds = 10;
    const Aim aim = aimNow();
    const bool forgot = aim != aim_ && notice(aim, renderer);
    const World& world = session_.world();
    wanted_ = wanted_ && session_.time().paused() && aim.generationsShown > 0 && spentSeconds_ < kMostSeconds;
    if (!wanted_) retrace_.reset();
    if (!wanted_ || session_.time().seek() || world.generationsToReplay() > 0 || session_.viewport().moving())
        return forgot;

    const double start = secondsNow();
    bool done = false;
    // Without room for a copy, the picture does without its past.
    const bool failed = failureOf([&] {
                            if (!retrace_)
                                retrace_.emplace(device_, world, session_.document().timeline(), session_.picture());
                            done = retrace_->advance(kSliceSeconds);
                            if (done && !retrace_->empty()) renderer = std::move(retrace_->renderer());
                        }).has_value();
    spentSeconds_ += secondsNow() - start;
    wanted_ = !done && !failed;
    if (!wanted_) retrace_.reset();
    return forgot || done;
}

}  // namespace chromalife::ui
