#pragma once

#include "app/show/cue_stage.hpp"
#include "app/show/running_order.hpp"

namespace chromalife::app {

/// Has the next cue that can be played ready, past any that fail.
class CueQueue {
public:
    CueQueue(const Show& show, const CueStage& stage, const EngineFactory& engines, NoticeQueue& notices)
        : show_(show), stage_(stage), notices_(notices), loader_(engines) {}

    const RunningOrder& order() const { return order_; }
    /// For a show that is starting, or has other cues. It has at least one.
    void reorder(std::uint64_t seed);
    /// Of the next cue.
    std::uint64_t turn() const { return turn_; }
    void aimAt(std::uint64_t turn);
    /// What is ready was made for another window, or from other choices. It is made again once they have come to rest.
    void invalidate();

    void passTime(double seconds);
    /// Works towards the cue, and returns whether it is ready. It goes no further than `lastTurn`. A cue that is `due`
    /// waits for nothing to come to rest.
    bool load(const Tick& tick, const Cue& flags, std::uint64_t lastTurn, bool due);
    bool ready() const { return loader_.ready(); }
    /// Once it is. The turn then moves on.
    LoadedCue take();

private:
    void skip(const std::string& why);

    const Show& show_;
    const CueStage& stage_;
    NoticeQueue& notices_;
    CueLoader loader_;
    RunningOrder order_;
    std::uint64_t turn_ = 0;
    double settlingSeconds_ = 0;  ///< These two count down.
    double retrySeconds_ = 0;
    std::size_t failures_ = 0;  ///< In a row.
};

}  // namespace chromalife::app
