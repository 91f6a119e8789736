#pragma once

#include <filesystem>

#include "export/recording.hpp"
#include "export/world_film.hpp"
#include "ui/tasks/task.hpp"

namespace chromalife::ui {

enum class Framing { Window, Cells, Icon };

struct ExportChoices {
    exporting::Kind kind = exporting::Kind::Png;  ///< For the name that is offered. The name that is given decides.
    Framing framing = Framing::Window;
    std::optional<Size> size;  ///< Unset, it is the window's.
    bool loops = true;
    int frames = exporting::kDefaultFrames;
    std::optional<int> fps;
    int step = 1;
};

/// Makes a picture or a clip of the present world, with the window's trails. If it fails or is cancelled, no file is
/// left.
class ExportTask : public Task {
public:
    /// `icon` is the living icon in each of exporting::kIconSides.
    ExportTask(std::filesystem::path path, const ExportChoices& choices, std::vector<formats::Image> icon)
        : path_(std::move(path)), choices_(choices), icon_(std::move(icon)) {}

    bool busy() const override { return true; }
    const std::filesystem::path& path() const { return path_; }
    exporting::Progress progress() const { return recording_ ? recording_->progress() : exporting::Progress{}; }

private:
    bool work(const TaskContext& context) override;
    exporting::Plan planFor(const app::Session& session) const;

    std::filesystem::path path_;
    ExportChoices choices_;
    std::vector<formats::Image> icon_;
    std::optional<exporting::Recording> recording_;
};

}  // namespace chromalife::ui
