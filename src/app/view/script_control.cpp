#include "app/view/script_control.hpp"

#include "world/parameters/parameters.hpp"

namespace chromalife::app {

ScriptControl::ScriptControl(Document& document, Viewport& viewport) : document_(document), viewport_(viewport) {
    document.replaced.connect([this](Replacement why) {
        if (why != Replacement::Rolled && why != Replacement::Opened && why != Replacement::Cued) return;
        document_.time().setInterval(ownIntervalMs());
        if (turn_.scripted) setTurn(ownTurn());
        interval_ = turn_ = {};
    });
}

void ScriptControl::setTurn(double turn) {
    render::Picture picture = viewport_.picture();
    picture.camera.turn = turn;
    viewport_.cutTo(picture);
}

void ScriptControl::show(const Scene& scene, const Values& scripted) {
    Setup asked;
    applyValues(asked, scripted);
    const render::Camera& camera = asked.picture.camera;
    if (scripted.contains("interval")) {
        interval_ = {document_.time().intervalMs(), asked.intervalMs};
        document_.time().setInterval(asked.intervalMs);
    }
    if (scripted.contains("turn")) {
        turn_ = {viewport_.picture().camera.turn, camera.turn};
        setTurn(camera.turn);
    }
    viewport_.show(scene);
    if (scripted.contains("cell-size")) viewport_.zoomInView(camera.cellSize);
    if (scripted.contains("centre")) viewport_.centreInView(camera.centre);
}

}  // namespace chromalife::app
