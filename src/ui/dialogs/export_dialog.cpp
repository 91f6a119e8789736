#include "ui/dialogs/export_dialog.hpp"

#include <fmt/core.h>

#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "export/frame_sizes.hpp"
#include "export/icon.hpp"
#include "platform/file_io.hpp"
#include "platform/system.hpp"
#include "ui/dialogs/files.hpp"
#include "ui/widgets/control_list.hpp"
#include "ui/widgets/figures.hpp"
#include "ui/widgets/progress.hpp"

namespace chromalife::ui {
namespace {

namespace fs = std::filesystem;
constexpr float kButtonWidth = 96;
constexpr float kFormWidth = 540;
constexpr float kPreviewWidth = 216;
constexpr float kStackedPreviewWidth = 136;
constexpr float kPreviewGap = 18;

/// In the order of exporting::Kind.
constexpr auto kFormats = std::to_array<Choice>({{"PNG", {"A picture. Drop it on the window to resume this world."}},
                                                 {"GIF", {"A clip that loops, and plays anywhere"}},
                                                 {"MP4", {"H.264 video; needs ffmpeg"}},
                                                 {"WebM", {"VP9 video; needs ffmpeg"}},
                                                 {"ICO", {"A favicon in six sizes, from 16 to 256 pixels"}}});
/// In the order of Framing.
constexpr auto kFramings = std::to_array<Choice>({{"As on screen", {"What the window shows, without the overlay"}},
                                                  {"All the cells", {"Fitted, so that none leaves the picture"}},
                                                  {"Living icon", {"The small Life in this window's own icon"}},
                                                  {"The show", {"One round of the open show, from its first cue"}}});

/// Anything but a whole number leaves the value as it was.
bool numberField(Field& field, const char* unit, int& value, Range range, const Tip& tip, float width) {
    const std::optional<std::string> text = field.draw(unit, std::to_string(value), tip, width);
    drawUnit(unit);
    const std::optional<int> number = text ? parseInteger<int>(trimmed(*text)) : std::nullopt;
    if (number) value = std::clamp(*number, range.least, range.most);
    return number.has_value();
}

fs::path firstFolder() {
    std::error_code ignored;  // Without a working folder, writing fails and says so.
    const fs::path pictures = platform::picturesFolder();
    return pictures.empty() ? fs::current_path(ignored) : pictures;
}

void alignRight(float width) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + shareOfLine(1) - width);
}

}  // namespace

ExportDialog::ExportDialog(TaskRunner& tasks, ExportChoices& choices, const app::Session& session,
                           const LivingIcon* icon)
    : tasks_(tasks),
      folder_(firstFolder()),
      name_{platform::utf8(
          platform::unusedPath(
              folder_,
              fileStemFor(choices.framing == Framing::Show ? session.show().file().name : session.world().name()),
              std::string(exporting::endingOf(choices.kind)))
              .filename())},
      choices_(choices),
      size_(choices.size.value_or(session.picture().camera.viewport)),
      hasShow_(!session.show().file().show.cues.empty()),
      timing_(choices),
      camera_(tasks, choices, session) {
    const LivingIcon standIn(1);
    for (const int side : exporting::kIconSides) icon_.push_back((icon != nullptr ? *icon : standIn).image(side));
}

std::optional<exporting::Kind> ExportDialog::kind() const {
    try {
        return exporting::kindOf(platform::pathFromUtf8(name_.text));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::vector<Framing> ExportDialog::framings() const {
    std::vector<Framing> offered{Framing::Window, Framing::Cells};
    if (!exporting::moves(kind().value_or(exporting::Kind::Png))) {
        offered.push_back(Framing::Icon);
    } else if (hasShow_) {
        offered.push_back(Framing::Show);
    }
    return offered;
}

Framing ExportDialog::framing() const {
    return std::ranges::count(framings(), choices_.framing) > 0 ? choices_.framing : Framing::Window;
}

void ExportDialog::start(const fs::path& path) {
    ExportChoices choices = choices_;
    choices.framing = framing();
    choices.size = size_;
    task_ = tasks_.start<ExportTask>(path, std::move(choices), icon_);
}

void ExportDialog::accept() {
    name_.takesFocus = true;
    if (trimmed(name_.text).empty()) return;
    const fs::path path = typedPath(folder_, name_.text);
    std::error_code ignored;
    try {
        exporting::kindOf(path);
        name_.problem.clear();
        if (fs::exists(path, ignored)) {
            name_.replacing = path;
        } else {
            start(path);
        }
    } catch (const InputError& error) {
        name_.problem = error.what();
    }
}

void ExportDialog::drawFormat() {
    rowLabel("Format");
    std::vector<exporting::Kind> kinds;
    std::vector<Choice> names;
    for (std::size_t each = 0; each < kFormats.size(); ++each) {
        if (!exporting::possibleHere(static_cast<exporting::Kind>(each))) continue;
        kinds.push_back(static_cast<exporting::Kind>(each));
        names.push_back(kFormats[each]);
    }
    const auto chosen = static_cast<int>(std::find(kinds.begin(), kinds.end(), kind()) - kinds.begin());
    if (const auto pressed = segments(names, chosen)) name_.setEnding(exporting::endingOf(kinds[*pressed]));
}

void ExportDialog::drawFraming() {
    rowLabel("Shows");
    const std::vector<Framing> offered = framings();
    std::vector<Choice> names;
    names.reserve(offered.size());
    for (const Framing each : offered) names.push_back(kFramings.at(static_cast<std::size_t>(each)));
    const auto chosen = static_cast<int>(std::ranges::find(offered, framing()) - offered.begin());
    if (const auto pressed = segments(names, chosen)) choices_.framing = offered[*pressed];
}

void ExportDialog::drawSize(Size window) {
    const Enabled enabled(kind() != exporting::Kind::Ico && framing() != Framing::Icon);
    rowLabel("Size");
    std::vector<Choice> names{{"Window", {"The window's size"}}, {"Small", {"640x360, which suits a GIF"}}};
    std::vector<Size> sizes{window, {640, 360}};
    for (const exporting::NamedSize& named : exporting::kNamedSizes) {
        names.push_back({named.name, {named.help}});
        sizes.push_back(named.size);
    }
    const auto chosen = static_cast<int>(std::find(sizes.begin(), sizes.end(), size_) - sizes.begin());
    if (const auto pressed = segments(names, chosen)) size_ = sizes[*pressed];
    rowLabel("");
    constexpr Range kPictureSides{1, 65535};
    numberField(widthField_, "wide", size_.width, kPictureSides, {"In pixels, whatever the window's size"},
                shareOfLine(2));
    ImGui::SameLine();
    numberField(heightField_, "high", size_.height, kPictureSides, {"In pixels, whatever the window's size"}, 0);
}

void ExportDialog::drawClip(const app::Session& session) {
    const bool moves = exporting::moves(kind().value_or(exporting::Kind::Png));
    if (!moves && compact()) return;
    const Enabled enabled(moves);
    if (framing() == Framing::Show) {
        rowLabel("Speed");
        int fps = choices_.fps.value_or(exporting::defaultFps(choices_.kind));
        if (numberField(fpsField_, "frames a second", fps, {1, exporting::kFastestFps},
                        {"The cues keep their own speeds"}, 0))
            choices_.fps = fps;
    } else {
        timing_.drawLength(session.time().intervalMs());
        timing_.drawSpeed(session.time().intervalMs());
        camera_.drawRow(session, moves && framing() == Framing::Window);
    }
    timing_.drawLoop();
    if (exporting::possibleHere(exporting::Kind::Mp4)) timing_.drawSound(folder_);
}

void ExportDialog::drawPreview(const app::Session& session, float width) {
    constexpr std::size_t kIconShown = 4;
    static_assert(exporting::kIconSides[kIconShown] == 128);
    ImGui::BeginGroup();
    camera_.drawPreviews(session, framing() == Framing::Show ? Framing::Window : framing(), size_, icon_[kIconShown],
                         width);
    const Size size = framing() == Framing::Icon ? icon_.back().size : exporting::frameSizeFor(choices_.kind, size_);
    std::string caption = fmt::format("{}x{}", size.width, size.height);
    if (framing() == Framing::Show) {
        caption += fmt::format(", {:g} s", session.show().file().show.seconds());
    } else if (exporting::moves(choices_.kind)) {
        caption += ", " + timing_.lengthInWords(session.time().intervalMs());
    }
    const WithFont font(Font::Small);
    const auto line = [&](std::string_view text) {
        ImGui::Dummy({width, ImGui::GetTextLineHeight()});
        drawText(lastItem(), text, colours::kMuted, 0.5F);
    };
    line(caption);
    if (exporting::moves(choices_.kind) && framing() == Framing::Cells) line("Wider if the cells spread");
    ImGui::EndGroup();
}

void ExportDialog::drawChoices(const app::Session& session) {
    const Size window = session.picture().camera.viewport;
    // In a narrow window it is the preview that gives way.
    const float previewWidth = ImFloor(std::clamp(shareOfLine(1) - px(kFormWidth - 80), px(110), px(kPreviewWidth)));
    if (shareOfLine(1) >= px(kFormWidth)) {
        drawPreview(session, previewWidth);
        ImGui::SameLine(0, px(kPreviewGap));
    } else if (compact()) {
        ImGui::SetCursorPosX(ImFloor((ImGui::GetWindowWidth() - px(kStackedPreviewWidth)) / 2));
        drawPreview(session, px(kStackedPreviewWidth));
    }
    const LabelsAbove labels(dialogIsNarrow());
    ImGui::BeginGroup();
    drawFormat();
    drawFraming();
    drawSize(window);
    drawClip(session);
    rowLabel("File");
    const char* help = kHasFolders ? "A name or a whole path, whose ending chooses the format; ~ is your home folder"
                                   : "A name, whose ending chooses the format";
    if (name_.draw("", {help})) accept();
    drawFooter();
    ImGui::EndGroup();
    choices_.kind = kind().value_or(choices_.kind);
    choices_.size = size_ == window ? std::nullopt : std::optional(size_);
}

void ExportDialog::drawFooter() {
    const float indent = lastItem().Min.x - ImGui::GetCursorScreenPos().x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + indent);
    if (name_.replacing) {
        note(name_.remark(), colours::kWarning);
    } else if (!name_.problem.empty()) {
        note(capitalised(name_.problem), colours::kError);
    } else if (kHasFolders) {
        note("In " + platform::utf8(typedPath(folder_, name_.text.empty() ? "world" : name_.text).parent_path()));
    }

    ImGui::Dummy(px(0, 2));
    alignRight(px(2 * kButtonWidth + kGap));
    if (button("Cancel", {"Close", "Esc"}, px(kButtonWidth))) open_ = false;
    ImGui::SameLine();
    if (name_.replacing) {
        if (button("Replace", {"Write over the file that is there"}, 0, Emphasis::Primary)) {
            start(*name_.replacing);
            name_.replacing.reset();
        }
    } else if (button("Export", {"Make the file", "Enter"}, 0, Emphasis::Primary)) {
        accept();
    }
}

void ExportDialog::drawProgress() {
    const exporting::Progress progress = task_->progress();
    paragraph(platform::utf8(task_->path().filename()), colours::kText, Font::Medium);
    progressBar(static_cast<double>(progress.done) / static_cast<double>(std::max<std::uint64_t>(progress.total, 1)));
    ImGui::Dummy({shareOfLine(1) - px(kButtonWidth + 2 * kGap), px(kRowHeight)});
    std::string doing = capitalised(std::string(progress.doing));
    if (progress.total > 1) doing += fmt::format(": {} of {}", withCommas(progress.done), withCommas(progress.total));
    drawLabelled(lastItem(), doing, colours::kMuted, progress.secondsLeft ? timeLeftInWords(*progress.secondsLeft) : "",
                 colours::kText);
    listArea(fmt::format("doing/{}", progress.doing), lastItem());
    ImGui::SameLine(0, px(2 * kGap));
    if (button("Cancel", {"Stop, and leave no file", "Esc"})) open_ = false;
}

bool ExportDialog::answer(const Host& host) {
    camera_.takeView(host.session());
    return true;
}

bool ExportDialog::draw(Host& host) {
    if (task_ && task_->failure()) {
        name_.problem = *task_->failure();
        name_.takesFocus = true;
        task_.reset();
    }
    if (task_ && task_->ended()) return false;
    if (camera_.looking()) {
        camera_.drawViewfinder(host.session(), size_);
        name_.takesFocus = true;
        return true;
    }
    const float width = kFormWidth + (task_ ? 0 : kPreviewWidth + kPreviewGap);
    const bool closed = !beginDialog("Export a picture or a clip", {width, 0});
    // A stray click beside the card must not throw away a long export.
    if (closed && (!task_ || ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem))) open_ = false;
    if (task_) {
        drawProgress();
    } else {
        drawChoices(host.session());
    }
    ImGui::End();
    return open_;
}

}  // namespace chromalife::ui
