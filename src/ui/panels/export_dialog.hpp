#pragma once

#include <filesystem>

#include "clips/recording.hpp"
#include "ui/host.hpp"
#include "ui/living_icon.hpp"
#include "ui/widgets.hpp"

namespace chromalife::ui {

/// Asks what picture or clip to make of the present world, and shows its making. Closing it cancels that.
class ExportDialog {
public:
    /// `icon` is null where windows have none.
    ExportDialog(const app::Session& session, const LivingIcon* icon);

    /// Call once a frame, outside a pass. `renderer` is the window's, whose trails the export starts with.
    void work(Host& host, gl::Device& device, render::Renderer& renderer);
    bool busy() const { return accepted_.has_value(); }
    /// Returns whether it stays open.
    bool draw(Host& host);

private:
    enum class Framing { Window, Cells, Icon };

    /// As the name's ending says.
    std::optional<clips::Kind> kind() const;
    Framing framing() const;
    clips::Plan planFor(const app::Session& session, const std::filesystem::path& path) const;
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
    Framing framing_ = Framing::Window;
    Size size_;
    bool loops_ = true;
    int frames_ = clips::kDefaultFrames;
    std::optional<int> fps_;
    int step_ = 1;
    Field widthField_;
    Field heightField_;
    Field framesField_;
    Field fpsField_;
    Field stepField_;

    std::string problem_;
    std::optional<std::filesystem::path> replacing_;  ///< A file that exists, while the user is being asked.
    std::optional<std::filesystem::path> accepted_;   ///< The file that is being made.
    std::unique_ptr<clips::Recording> recording_;
    bool focusName_ = true;
    bool open_ = true;
};

}  // namespace chromalife::ui
