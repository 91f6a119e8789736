#pragma once

#include "ui/control/remote_inbox.hpp"
#include "ui/host.hpp"

namespace chromalife::ui {

/// Carries out the orders in an inbox, at a pace that leaves the window its frames and the user their undo.
class RemoteDispatcher {
public:
    RemoteDispatcher(Host& host, RemoteInbox& inbox);

    /// Returns whether it did anything, or has left anything for later.
    bool work();
    /// What can be reached in the present mode.
    const std::vector<RemoteTarget>& targets() const { return targets_; }

private:
    void followMode();
    /// Throws InputError, so that a bad order is a complaint, which is rationed, and not a notice.
    Request requestFor(const RemoteOrder& order) const;
    void carryOut(const RemoteOrder& order);
    void chargeUndo(std::size_t bytes);

    Host& host_;
    RemoteInbox& inbox_;
    ColourMode mode_ = Mode::Monochrome;  ///< That the targets were listed for.
    std::vector<RemoteTarget> targets_;
    double restsUntil_ = 0;
    /// The share of undo's room that orders have filled with the user's own worlds. Soups do not count, as undo forgets
    /// those first.
    double undoSpent_ = 0;
};

}  // namespace chromalife::ui
