#include "app/view/viewport.hpp"

#include <cmath>

#include "world/view.hpp"

namespace chromalife::app {

Viewport::Viewport(Document& document, render::Picture picture, const Rect& free, bool calm)
    : document_(document),
      picture_(std::move(picture)),
      free_(free),
      soupCellSize_(picture_.camera.cellSize),
      calm_(calm) {
    matchRule();
    document.replaced.connect([this](Replacement why) {
        matchRule();
        easer_.cut();
        zoomedFreely_ = false;
        if (drift_) drift_->forget();
        if (why == Replacement::Rolled || why == Replacement::Opened) follower_ = {};
    });
    document.recalled.connect([this](const CameraPose& pose, bool elsewhere) { recall(pose, elsewhere); });
    // A camera that moves by itself would spoil a drawing.
    document.edited.connect([this] {
        if (!following()) follower_ = {};
        if (drift_) drift_->giveWay();
    });
}

View Viewport::view() const {
    return viewOf(picture_, document_.time().intervalMs());
}

Size Viewport::sizeFilling(double cellSize, const Rule& rule) const {
    return render::Camera{.cellSize = cellSize, .viewport = picture_.camera.viewport, .hexagonal = rule.hexagonal()}
        .cellsFilling();
}

void Viewport::showFilling(double cellSize) {
    picture_.camera.cellSize = soupCellSize_ = cellSize;
    picture_.camera.fillWith(Rect::centred(picture_.camera.cellsFilling()));
    fillingCellSize_ = world().grid().finite() ? std::optional(cellSize) : std::nullopt;
    follower_ = {};
}

void Viewport::recall(const CameraPose& pose, bool elsewhere) {
    if (elsewhere) {
        const render::Camera& now = picture_.camera;
        render::Camera then = pose.camera;
        then.viewport = now.viewport;
        then.hexagonal = now.hexagonal;
        picture_.camera = then;
        soupCellSize_ = pose.soupCellSize;
        if (!following()) follower_ = {};
    }
    fillingCellSize_ = pose.fillingCellSize;
    // The window may have another size by now.
    if (fillingCellSize_ && sizeFilling(*fillingCellSize_, world().laws().rule) != world().grid().size) {
        stopFilling();
        apply(command::Fit{});
    }
}

void Viewport::frame(const WideRect& bounds) {
    fitCamera(picture_.camera, world().grid(), bounds, free_);
    if (!following()) keepInView(bounds);
}

std::vector<std::string> Viewport::show(const Scene& scene) {
    stopFilling();
    if (scene.view) return applyView(picture_, *scene.view);
    frame(scene.soup ? WideRect(Rect::centred(scene.soup->size)) : scene.bounds());
    return {};
}

void Viewport::setPicture(const render::Picture& picture) {
    const render::Camera& camera = picture.camera;
    if (camera.centre != picture_.camera.centre) takeOver();
    if (camera.cellSize != picture_.camera.cellSize && !following()) follower_ = {};
    if (camera.turn != picture_.camera.turn && drift_) drift_->giveWay();
    picture_ = picture;
}

void Viewport::cutTo(const render::Picture& picture) {
    const Size viewport = picture_.camera.viewport;
    picture_ = picture;
    picture_.camera.viewport = viewport;
    easer_.cut();
}

void Viewport::startAfresh(double soupCellSize, bool fills, bool drifts) {
    soupCellSize_ = std::max(soupCellSize, 1.0);
    fillingCellSize_ = fills ? std::optional(picture_.camera.cellSize) : std::nullopt;
    follower_ = {};
    drift_.reset();
    setDrifting(drifts);
}

void Viewport::resize(const command::SetViewport& to) {
    if (std::exchange(picture_.camera.viewport, to.size) != to.size) easer_.cut();
    free_ = to.free;
}

void Viewport::zoomFreely(double cellSize) {
    picture_.camera.cellSize = cellSize;
    zoomedFreely_ = true;
    follower_ = {};
}

void Viewport::zoomInView(double cellSize) {
    picture_.camera.zoomTo(cellSize, render::middleOf(free_));
    follower_ = {};
}

void Viewport::centreInView(glm::dvec2 point) {
    render::Camera& camera = picture_.camera;
    camera.centre = point;
    camera.panBy(render::middleOf(free_) - glm::dvec2(camera.viewport.width, camera.viewport.height) / 2.0);
    follower_ = {};
}

void Viewport::setDrifting(bool drifts) {
    if (!drifts) drift_.reset();
    if (drifts && !drift_) drift_.emplace();
}

void Viewport::takeOver() {
    follower_ = {};
    if (drift_) drift_->giveWay();
}

void Viewport::comeHome() {
    render::Camera& camera = picture_.camera;
    camera.centre = render::nearestIn(world().engine().space().united(kWholePlane), camera.centre);
    if (world().grid().edges == Edges::Infinite) return;
    const Point cell{static_cast<int>(std::floor(camera.centre.x)), static_cast<int>(std::floor(camera.centre.y))};
    const Size period = camera.periodOf(world().grid());
    const Point way = render::folded(cell, world().grid(), period) - cell;
    // Only while the camera that is drawn shows copies too, or the picture would jump.
    if (shownCamera().periodOf(world().grid()) != period) return;
    camera.centre += glm::dvec2(way.x, way.y);
    easer_.shift({way.x, way.y});
}

void Viewport::apply(const command::Zoom& command) {
    if (std::isnan(command.factor)) return;
    // Far enough out to see all of a finite grid as a speck, and no further.
    const WideRect space = world().engine().space();
    const double smallest =
        std::min(64 / static_cast<double>(std::max(space.width, space.height)), picture_.camera.cellSize);
    picture_.camera.zoomTo(std::max(picture_.camera.cellSize * command.factor, smallest), command.pixel);
    takeOver();
}

void Viewport::apply(const command::Pan& command) {
    render::Camera& camera = picture_.camera;
    const glm::dvec2 before = camera.centre;
    const glm::dvec2 from = command.from.value_or(glm::dvec2(camera.viewport.width, camera.viewport.height) / 2.0);
    camera.drag(from, from + command.pixels);
    easer_.shift(camera.centre - before);  // What is dragged stays under the pointer.
    takeOver();
}

void Viewport::apply(const command::Orbit& command) {
    render::Camera& camera = picture_.camera;
    camera.turn = std::remainder(camera.turn + command.turn, 360);
    camera.tilt = std::clamp(camera.tilt + command.tilt, 0.0, kSteepestTilt);
    if (drift_) drift_->giveWay();
}

void Viewport::apply(command::Fit /*command*/) {
    const WideRect bounds = world().engine().census().bounds;
    const bool spreadOut = bounds.empty() || narrowed(bounds).size().area() > world().grid().size.area() / 4;
    if (fillingCellSize_ && spreadOut) {
        showFilling(*fillingCellSize_);
    } else {
        frame(bounds);
    }
}

void Viewport::apply(const command::CentreOn& command) {
    constexpr double kPlainCellSize = 12;
    if (!kWholePlane.contains(command.cell)) return;
    render::Camera& camera = picture_.camera;
    camera.fit({command.cell.x, command.cell.y, 1, 1}, free_, std::max(camera.cellSize, kPlainCellSize));
    takeOver();
}

void Viewport::advance(double elapsedSeconds) {
    const Timekeeper& time = document_.time();
    // Cells that stand still need no chase: the camera goes straight there, and only what is drawn eases.
    constexpr double kAmpleSeconds = 60;
    const double chase = time.paused() && !time.seek() ? kAmpleSeconds : elapsedSeconds;
    const Size size = picture_.camera.viewport;
    const Rect free = inShow_ ? Rect{0, 0, size.width, size.height} : free_;
    if (time.censusHolds()) follower_.advance(picture_.camera, world(), time.census().bounds, free, chase);
    if (drift_ && !time.paused())
        drift_->advance(picture_.camera, world(), follower_.mode() == Follower::Mode::Off, elapsedSeconds);
    // A follower would head straight back to where it was.
    if (follower_.mode() == Follower::Mode::Off) comeHome();
    easer_.advance(picture_.camera, elapsedSeconds);
}

}  // namespace chromalife::app
