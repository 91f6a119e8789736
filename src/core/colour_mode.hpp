#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chromalife {

/// The built-in colour modes.
enum class Mode { Monochrome, Majority, BlendWheel, BlendSpectrum, Density, Generation, Random, Age, States };

/// A colour mode of the user's own: GLSL written against shaders/colour/custom_interface.glsl.
struct CustomMode {
    struct Slider {
        std::string name;  ///< Of its uniform.
        std::string description;
        float least = 0;
        float most = 1;
        float value = 0;

        friend bool operator==(const Slider&, const Slider&) = default;
    };

    std::string name;
    std::string description;
    std::vector<Slider> sliders;
    /// As the user wrote it, but that any name which our own shaders might use has been changed.
    std::string source;

    friend bool operator==(const CustomMode&, const CustomMode&) = default;
};

/// A built-in mode or a custom one. Copies are cheap.
class ColourMode {
public:
    ColourMode(Mode builtIn) : portable_(builtIn) {}
    explicit ColourMode(CustomMode custom)
        : portable_(Mode::BlendWheel), custom_(std::make_shared<const CustomMode>(std::move(custom))) {}

    /// Null for a built-in mode.
    const CustomMode* custom() const { return custom_.get(); }
    /// The mode that the world goes on in where no shader can follow it: in a file, or in the reference. For a custom
    /// mode that is Blend Wheel, which has the same options.
    Mode portable() const { return portable_; }

    friend bool operator==(const ColourMode& a, const ColourMode& b) {
        return a.custom_ && b.custom_ ? *a.custom_ == *b.custom_ : a.custom_ == b.custom_ && a.portable_ == b.portable_;
    }

private:
    Mode portable_;
    std::shared_ptr<const CustomMode> custom_;
};

struct ModeInfo {
    Mode mode;              ///< As ColourMode::portable().
    std::string_view name;  ///< As typed after --mode; also the name of its shader.
    std::string_view title;
    std::string_view description;
    /// False where a colour follows from the cells alone and is worked out when shown. Such a world needs no colour
    /// plane.
    bool storesColour;
    bool hasPersistence;
    bool hasMutation;
    bool hasSpectrum;
};

/// The built-in ones, in the order of Mode, which is that of the number keys.
std::span<const ModeInfo> modes();
/// The texts of a custom mode last as long as the mode does.
ModeInfo infoOf(const ColourMode& mode);
std::optional<Mode> modeNamed(std::string_view name);

}  // namespace chromalife
