#pragma once

#include <filesystem>

#include "export/recording.hpp"
#include "ui/host.hpp"
#include "ui/shell/living_icon.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

/// Asks what picture or clip to make of the present world, and shows its making. Closing it cancels that.
class ExportDialog {
public:
    enum class Framing { Window, Cells, Icon };
    /// What one export hands on to the next.
    struct Choices {
        exporting::Kind kind = exporting::Kind::Png;
        Framing framing = Framing::Window;
        std::optional<Size> size;  ///< Unset, it is the window's.
        bool loops = true;
        int frames = exporting::kDefaultFrames;
        std::optional<int> fps;
        int step = 1;
    };

    /// `icon` is null where windows have none.
    ExportDialog(const app::Session& session, const LivingIcon* icon, const Choices& choices);

    const Choices& choices() const { return choices_; }

    /// Call once a frame, outside a pass. `renderer` is the window's, whose trails the export starts with.
    void work(Host& host, gl::Device& device, render::Renderer& renderer);
    bool busy() const { return accepted_.has_value(); }
    /// Returns whether it stays open.
    bool draw(Host& host);

private:
    /// As the name's ending says.
    std::optional<exporting::Kind> kind() const;
    Framing framing() const;
    exporting::Plan planFor(const app::Session& session, const std::filesystem::path& path) const;
    void saveIcon(const std::filesystem::path& path) const;
    /// Acts on the name in the field.
    void accept();

    void drawFormat();
    void drawFraming();
    void drawSize(Size window);
    void drawTiming();
    void drawName();
    void drawFooter();
    void drawProgress();

    std::vector<formats::Image> icon_;  ///< As it was when the dialog opened.
    std::filesystem::path folder_;
    std::string name_;
    Choices choices_;
    Size size_;
    Field widthField_;
    Field heightField_;
    Field framesField_;
    Field fpsField_;
    Field stepField_;

    std::string problem_;
    std::optional<std::filesystem::path> replacing_;  ///< A file that exists, while the user is being asked.
    std::optional<std::filesystem::path> accepted_;   ///< The file that is being made.
    std::unique_ptr<exporting::Recording> recording_;
    bool focusName_ = true;
    bool open_ = true;
};

}  // namespace chromalife::ui
