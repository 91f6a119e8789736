#include "ui/control/remote_dispatcher.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/clock.hpp"
#include "core/failure.hpp"
#include "ui/control/midi_orders.hpp"
#include "world/time/history.hpp"

namespace chromalife::ui {
namespace {

/// No order is begun after this much of a turn.
constexpr double kOrderSliceSeconds = 0.004;
/// So orders take at most a third of the window's time, however slow each is.
constexpr double kRestPerSecondOfOrders = 2;
/// A fader may send far more often than any screen could show.
constexpr double kLeastRestSeconds = 0.004;
/// Beyond this the user is warned, and a flood makes no more steps of undo.
constexpr double kRemoteShareOfUndo = 0.25;

}  // namespace

RemoteDispatcher::RemoteDispatcher(Host& host, RemoteInbox& inbox)
    : host_(host), inbox_(inbox), targets_(remoteTargets(nullptr)) {
    inbox_.setTargets(targets_);
    followMode();
}

void RemoteDispatcher::followMode() {
    const ColourMode& mode = host_.session().world().laws().colour.mode;
    if (mode.custom() == mode_.custom()) return;
    mode_ = mode;
    targets_ = remoteTargets(mode_.custom());
    inbox_.setTargets(targets_);
}

bool RemoteDispatcher::work() {
    followMode();
    if (!inbox_.hasOrders()) return false;
    const double start = secondsNow();
    if (start < restsUntil_) return true;
    while (const std::optional<RemoteOrder> order = inbox_.takeOrder()) {
        if (const auto refusal = failureOf([&] { carryOut(*order); })) inbox_.complain(*refusal);
        followMode();
        if (secondsNow() - start > kOrderSliceSeconds) break;
    }
    const double end = secondsNow();
    restsUntil_ = end + std::max(kRestPerSecondOfOrders * (end - start), kLeastRestSeconds);
    return true;
}

Request RemoteDispatcher::requestFor(const RemoteOrder& order) const {
    // The mode may have changed while a slider's value was waiting.
    const RemoteTarget& target = requireTarget(targets_, order.name);
    if (order.name.ends_with("-selection") && !host_.tools().selection)
        throw InputError(fmt::format("{}: nothing is selected", order.name));
    if (target.action != nullptr) return target.action;
    const Parameter* row = findParameter(order.name);
    Setup trial = host_.session().setup();
    const Value value = order.value ? *order.value : valueAfter(target, parameter(order.name).get(trial));
    if (row != nullptr) row->set(trial, value, host_.collection());
    return app::command::Set{order.name, value};
}

void RemoteDispatcher::carryOut(const RemoteOrder& order) {
    const app::Session& session = host_.session();
    const bool own = session.world().usersOwn();
    if (order.heavy && own && undoSpent_ >= kRemoteShareOfUndo && inbox_.flooded())
        throw InputError(fmt::format("a flood of {} was dropped, to keep your own world within undo", order.name));

    const WorldStamp stamp = session.world().stamp();
    const Grid grid = session.world().grid();
    const std::size_t bytes = session.world().engine().memoryBytes();
    host_.sendRemotely(requestFor(order));
    const bool madeStep = order.heavy ? session.world().stamp() != stamp : session.world().grid() != grid;
    if (own && madeStep) chargeUndo(bytes);
}

void RemoteDispatcher::chargeUndo(std::size_t bytes) {
    // The warning comes again each time that all of undo has been filled anew.
    const double lap = std::floor(undoSpent_ - kRemoteShareOfUndo);
    undoSpent_ += std::max(1.0 / History::kMostSteps, static_cast<double>(bytes) / History::kMostBytes);
    if (std::floor(undoSpent_ - kRemoteShareOfUndo) == lap) return;
    host_.tell(app::Notice::Kind::Warning,
               "remote control is filling undo, which will forget its oldest steps; save what you want to keep");
}

}  // namespace chromalife::ui
