#pragma once

#include "app/files/recovery.hpp"
#include "app/view/viewport.hpp"
#include "platform/background.hpp"

namespace chromalife::app {

/// Keeps what the user has drawn in recovery files, until it is saved. Each failure becomes a Notice.
class Autosave {
public:
    /// An empty `folder` turns it off.
    Autosave(Document& document, const Viewport& viewport, platform::Background& background, NoticeQueue& notices,
             std::filesystem::path folder);

    /// What programs that are no longer running left, newest first.
    const std::vector<std::filesystem::path>& offered() const { return recovery_.offered(); }
    void apply(command::DiscardDrawings /*command*/) { recovery_.discardOffered(); }
    /// The present world was opened from this file. Returns whether that was on offer: then it is now the world's own.
    bool adopt(const std::filesystem::path& file) { return recovery_.adopt(file, document_.world().id()); }

    bool pending() const { return pending_; }
    /// In the middle of a stroke only the time passes.
    void advance(double elapsedSeconds, bool inStroke);
    /// Starts to write the world, if it has been drawn in since the last time.
    void save();
    /// The same, and waits until it is written.
    void saveNow();

    /// The recovery files of the present world, and the note that a whole save has removed them.
    std::vector<std::filesystem::path> files() const { return recovery_.filesOf(document_.world().id()); }
    void forget(const std::vector<std::filesystem::path>& files);
    /// Before quitting: finds some other place for each drawing whose file could not be written, and says where.
    void rescue();

private:
    const Document& document_;
    const Viewport& viewport_;
    platform::Background& background_;
    NoticeQueue& notices_;
    Recovery recovery_;
    std::map<std::filesystem::path, std::shared_ptr<const Scene>> unwritten_;
    bool pending_ = false;
    double restSeconds_ = 0;          ///< Until advance() may save again.
    std::uint64_t warnedOfSize_ = 0;  ///< The last world that was too large.
};

}  // namespace chromalife::app
