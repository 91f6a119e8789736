// The overlay's colours, type and measures.
#pragma once

#include "ui/layout/form.hpp"
#include "ui/widgets/imgui_compat.hpp"

namespace chromalife::ui {

constexpr ImU32 rgb(std::uint32_t hex, std::uint32_t alpha = 255) {
    return IM_COL32(hex >> 16U & 255U, hex >> 8U & 255U, hex & 255U, alpha);
}

namespace colours {
inline constexpr ImU32 kNone = 0;
inline constexpr ImU32 kSurface = rgb(0x15161b);
inline constexpr ImU32 kWell = rgb(0x0d0e12);  ///< Sunk into the surface: text fields, lists, thumbnails.
inline constexpr ImU32 kControl = rgb(0x22242c);
inline constexpr ImU32 kHovered = rgb(0x2d303a);
inline constexpr ImU32 kPressed = rgb(0x383c49);
inline constexpr ImU32 kLine = rgb(0x2a2c35);
inline constexpr ImU32 kText = rgb(0xe7e9ef);
inline constexpr ImU32 kMuted = rgb(0x959aa9);
/// Of greyed labels and the hints in fields. Its contrast is over 4.5:1 on a greyed control, the surface and a well.
inline constexpr ImU32 kDisabled = rgb(0x8b90a0);
inline constexpr ImU32 kAccent = rgb(0x93abff);
inline constexpr ImU32 kAccentBright = rgb(0xafc1ff);
inline constexpr ImU32 kAccentDeep = rgb(0x323b5e);  ///< Behind what is chosen.
inline constexpr ImU32 kOnAccent = rgb(0x0e1226);
inline constexpr ImU32 kWarning = rgb(0xf2c069);
inline constexpr ImU32 kError = rgb(0xff8a8a);
}  // namespace colours

/// The colour, as faint as whatever is being drawn: greyed out, or fading with the overlay.
inline ImU32 themed(ImU32 colour) {
    return ImGui::GetColorU32(colour);
}
/// The same for text, which must stay legible: greying out changes its colour, and not its opacity.
ImU32 themedText(ImU32 colour);
/// Of all else in a greyed control.
inline constexpr float kDisabledOpacity = 0.42F;

// In pixels of a 96-dpi screen; px() gives those of the framebuffer.
inline constexpr float kMargin = 12;  ///< Between a card and the window's edge, or another card.
inline constexpr float kCompactMargin = 6;
inline constexpr float kPadding = 14;  ///< Inside a card.
inline constexpr float kGap = 6;       ///< Between controls.
inline constexpr float kRowHeight = 28;
inline constexpr float kCardRounding = 12;
inline constexpr float kControlRounding = 6;

/// Rounded to a whole pixel, which keeps edges sharp.
float px(float length);
inline ImVec2 px(float x, float y) {
    return {px(x), px(y)};
}

/// Loads the fonts and sets the style of the current ImGui context. Call it between frames.
void applyTheme(float scale);
float presentScale();

/// Call it between frames.
void setForm(Form form);
Form presentForm();
inline bool compact() {
    return presentForm() != Form::Desktop;
}
/// As px(), for the side of a small control: in a compact form it is enough for a finger.
inline float touchPx(float length) {
    return px(compact() ? ImMax(length, 32.0F) : length);
}
/// kMargin or kCompactMargin, in pixels of the framebuffer.
inline float marginPx() {
    return px(compact() ? kCompactMargin : kMargin);
}

enum class Font { Body, Medium, Small, Fixed, Heading, Title };

class WithFont {
public:
    explicit WithFont(Font font);
    WithFont(const WithFont&) = delete;
    WithFont& operator=(const WithFont&) = delete;
    ~WithFont() { ImGui::PopFont(); }
};

}  // namespace chromalife::ui
