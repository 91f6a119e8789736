#include "ui/widgets/theme.hpp"

#include <array>
#include <cmath>

#include "core/embedded_file.hpp"

namespace chromalife {
std::span<const EmbeddedFile> fontFiles();
std::span<const EmbeddedFile> typefaceFiles();  ///< The one in which words become cells.
}  // namespace chromalife

namespace chromalife::ui {
namespace {

/// Like ImGui's own style, they belong to the one context that there is.
float themeScale = 1;
Form themeForm = Form::Desktop;

struct Face {
    int file;  ///< 0 is regular, 1 medium and 2 fixed-width.
    float size;
    float advance = 0;  ///< If set, the width of every glyph: whole pixels, so that columns stay in line.
};
/// In the order of Font.
constexpr auto kFaces = std::to_array<Face>({{0, 15}, {1, 15}, {0, 13}, {2, 15, 8}, {1, 18}, {1, 32}});

/// Latin, Greek, Cyrillic and punctuation: what Roboto has of the names of files and patterns. CMakeLists.txt repeats
/// it.
constexpr ImWchar kGlyphs[] = {0x20, 0x17f, 0x370, 0x45f, 0x2010, 0x2026, 0x2039, 0x203a, 0x2212, 0x2212, 0};

void loadFonts(float scale) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    const std::array files{fontFiles()[0].bytes, typefaceFiles()[0].bytes, fontFiles()[1].bytes};
    for (const Face& face : kFaces) {
        ImFontConfig config;
        config.FontDataOwnedByAtlas = false;
        config.OversampleH = face.size * scale < 24 ? 2 : 1;
        if (face.advance > 0) config.GlyphMinAdvanceX = config.GlyphMaxAdvanceX = px(face.advance);
        const std::string_view bytes = files.at(face.file);
        atlas.AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), px(face.size),
                                   &config, kGlyphs);
    }
    compat::fontsChanged();
}

void setColours(ImGuiStyle& style) {
    using namespace colours;
    const auto set = [&](ImU32 colour, std::initializer_list<ImGuiCol> uses) {
        for (const ImGuiCol use : uses) style.Colors[use] = ImGui::ColorConvertU32ToFloat4(colour);
    };
    set(kNone, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow});
    set(kSurface, {ImGuiCol_WindowBg});
    set(rgb(0x1c1e25), {ImGuiCol_PopupBg});
    set(kWell, {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    set(kControl, {ImGuiCol_Button});
    set(kHovered, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered});
    set(kPressed, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrab});
    set(kLine, {ImGuiCol_Border, ImGuiCol_Separator});
    set(kText, {ImGuiCol_Text});
    set(kDisabled, {ImGuiCol_TextDisabled});
    set(rgb(0x6c7180), {ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    set(kAccent, {ImGuiCol_CheckMark, ImGuiCol_PlotHistogram, compat::kFocusRingColour});
    set(kAccentDeep, {ImGuiCol_Header, ImGuiCol_TextSelectedBg});
}

}  // namespace

ImU32 themedText(ImU32 colour) {
    if (!compat::disabled()) return themed(colour);
    ImVec4 ink = ImGui::ColorConvertU32ToFloat4(colour == colours::kError ? colour : colours::kDisabled);
    ink.w = ImGui::GetStyle().Alpha / kDisabledOpacity;
    return ImGui::ColorConvertFloat4ToU32(ink);
}

float px(float length) {
    return std::round(length * themeScale);
}

void applyTheme(float scale) {
    themeScale = scale;
    loadFonts(scale);

    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle();
    style.WindowPadding = px(kPadding, kPadding);
    style.WindowRounding = px(kCardRounding);
    style.WindowBorderSize = style.PopupBorderSize = 1;
    style.ChildRounding = style.FrameRounding = px(kControlRounding);
    style.PopupRounding = px(8);
    style.FramePadding = {px(9), (px(kRowHeight) - px(kFaces[0].size)) / 2};
    style.ItemSpacing = style.ItemInnerSpacing = px(kGap, kGap);
    style.ScrollbarSize = px(9);
    style.GrabMinSize = 1;
    style.DisabledAlpha = kDisabledOpacity;
    setColours(style);
}

float presentScale() {
    return themeScale;
}

void setForm(Form form) {
    themeForm = form;
}

Form presentForm() {
    return themeForm;
}

WithFont::WithFont(Font font) {
    compat::pushFont(ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)]);
}

}  // namespace chromalife::ui
