#pragma once

#include "ui/dialogs/dialog.hpp"
#include "ui/dialogs/export_camera.hpp"
#include "ui/dialogs/export_timing.hpp"
#include "ui/dialogs/file_name_field.hpp"
#include "ui/shell/living_icon.hpp"
#include "ui/tasks/export_task.hpp"

namespace chromalife::ui {

/// Asks what picture or clip to make of the present world, and shows its making.
class ExportDialog : public Dialog {
public:
    /// It edits `choices`, which one export so hands on to the next. `icon` is null where windows have none.
    ExportDialog(TaskRunner& tasks, ExportChoices& choices, const app::Session& session, const LivingIcon* icon);

    bool draw(Host& host) override;
    bool holdsKeyboard() const override { return !camera_.looking(); }
    bool answer(const Host& host) override;

private:
    /// As the name's ending says.
    std::optional<exporting::Kind> kind() const;
    /// Those that suit that kind.
    std::vector<Framing> framings() const;
    Framing framing() const;
    /// Acts on the name in the field.
    void accept();
    void start(const std::filesystem::path& path);

    void drawChoices(const app::Session& session);
    void drawPreview(const app::Session& session, float width);
    void drawFormat();
    void drawFraming();
    void drawSize(Size window);
    void drawClip(const app::Session& session);
    void drawFooter();
    void drawProgress();

    TaskRunner& tasks_;
    std::vector<formats::Image> icon_;  ///< As it was when the dialog opened.
    std::filesystem::path folder_;
    FileNameField name_;
    ExportChoices& choices_;
    Size size_;
    Field widthField_;
    Field heightField_;
    Field fpsField_;
    bool hasShow_;
    ExportTiming timing_;
    ExportCamera camera_;

    std::shared_ptr<ExportTask> task_;
    bool open_ = true;
};

}  // namespace chromalife::ui
