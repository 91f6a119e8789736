#pragma once

#include "analysis/dullness_detector.hpp"
#include "analysis/settle_detector.hpp"
#include "app/document/soup_maker.hpp"
#include "world/parameters/setup.hpp"

namespace chromalife::app {

/// Renews a soup that has become dull or has settled while nobody is at work on it.
class AmbientPlay {
public:
    AmbientPlay(Document& document, SoupMaker& soups, Ambient when);

    Ambient when() const { return when_; }
    void setWhen(Ambient when) { when_ = when; }

    /// Whether nobody is at work on the world, so that the overlay and the pointer may hide.
    bool unattended() const;
    /// Whether the present world came of its own accord.
    bool fadesIn() const { return fadesIn_; }
    void advance(double elapsedSeconds);
    /// For a show, in place of advance(): only says whether the world is over.
    bool findsOver(double elapsedSeconds);

private:
    /// Gives the detectors their turn. Returns whether one has found that the world is over.
    bool runDetectors();
    void stopDetectors();

    const Document& document_;
    SoupMaker& soups_;
    Ambient when_;
    bool touched_ = false;
    bool fadesIn_ = false;
    double shownSeconds_ = 0;        ///< How long this world has run unattended.
    double dullnessDueSeconds_ = 0;  ///< These two are times on that clock.
    double settlingDueSeconds_ = 0;
    DullnessDetector dullness_;
    SettleDetector settling_;
};

}  // namespace chromalife::app
