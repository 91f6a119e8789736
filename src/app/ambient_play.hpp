#pragma once

#include "analysis/dullness_detector.hpp"
#include "analysis/settle_detector.hpp"
#include "app/document/soup_maker.hpp"
#include "world/parameters/setup.hpp"

namespace chromalife::app {

/// Renews a soup that has become dull or has settled while nobody is at work on it, and leads the tour of the rules.
class AmbientPlay {
public:
    AmbientPlay(Document& document, SoupMaker& soups, NoticeQueue& notices, Ambient when, bool tour);

    Ambient when() const { return when_; }
    void setWhen(Ambient when) { when_ = when; }
    bool touring() const { return tour_; }
    /// On a tour each soup soon gives way to one in another rule. It starts at once, unless the world is the user's
    /// own.
    void setTour(bool tour);

    /// Whether nobody is at work on the world, so that the overlay and the pointer may hide.
    bool unattended() const;
    /// Whether the present world came of its own accord.
    bool fadesIn() const { return fadesIn_; }
    void advance(double elapsedSeconds);

private:
    /// Fades into a new soup, in the next rule if this is a tour.
    void renew();
    /// Gives the detectors their turn. Returns whether one has found that the world is over.
    bool runDetectors();
    void stopDetectors();

    const Document& document_;
    SoupMaker& soups_;
    NoticeQueue& notices_;
    Ambient when_;
    bool tour_;
    bool touched_ = false;
    bool fadesIn_ = false;
    double shownSeconds_ = 0;        ///< How long this world has run unattended.
    double dullnessDueSeconds_ = 0;  ///< These two are times on that clock.
    double settlingDueSeconds_ = 0;
    DullnessDetector dullness_;
    SettleDetector settling_;
};

}  // namespace chromalife::app
