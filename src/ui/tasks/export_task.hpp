#pragma once

#include <atomic>
#include <filesystem>
#include <future>

#include "export/recording.hpp"
#include "sound/track.hpp"
#include "ui/tasks/export_choices.hpp"
#include "ui/tasks/task.hpp"

namespace chromalife::ui {

/// Makes a picture or a clip of the present world, with the window's trails, or a clip of the show. If it fails or is
/// cancelled, no file is left.
class ExportTask : public Task {
public:
    /// `icon` is the living icon in each of exporting::kIconSides.
    ExportTask(std::filesystem::path path, ExportChoices choices, std::vector<formats::Image> icon);
    ~ExportTask() override { cancelled_ = true; }

    bool busy() const override { return true; }
    const std::filesystem::path& path() const { return path_; }
    exporting::Progress progress() const { return recording_ ? recording_->progress() : exporting::Progress{doing_}; }

private:
    bool work(const TaskContext& context) override;
    /// Waits a little for the analysis of the soundtrack, if there is one. Returns whether that is over.
    bool awaitTrack();
    exporting::Output outputFor(const app::Session& session) const;
    exporting::FilmFactory filmOfWorld(const TaskContext& context, Size size) const;
    exporting::FilmFactory filmOfShow(const TaskContext& context, Size size) const;

    std::filesystem::path path_;
    ExportChoices choices_;
    std::vector<formats::Image> icon_;
    std::string doing_;  ///< Until there is a recording.
    std::atomic<bool> cancelled_ = false;
    std::atomic<int> secondsAnalysed_ = 0;
    /// After those two, which its thread uses until it has been destroyed.
    std::future<std::shared_ptr<const sound::Track>> analysis_;
    std::shared_ptr<const sound::Track> track_;
    std::optional<exporting::Recording> recording_;
};

}  // namespace chromalife::ui
