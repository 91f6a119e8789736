#include "world/shader_folder.hpp"

#include <fmt/core.h>

#include <fstream>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "gpu/custom_mode.hpp"
#include "platform/file_io.hpp"
#include "world/parameters/parameters.hpp"

namespace chromalife {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLongestShader = 100'000;

/// One byte more than the limit, if the file is longer. Comparing texts, not times, catches two saves in one instant.
std::string startOf(const fs::path& file) {
    std::string text(kLongestShader + 1, '\0');
    std::ifstream stream(file, std::ios::binary);
    stream.read(text.data(), static_cast<std::streamsize>(text.size()));
    text.resize(static_cast<std::size_t>(stream.gcount()));
    return text;
}

/// A slider that is still declared as it was stays where the user put it.
void keepSliders(CustomMode& fresh, const CustomMode& old, const std::string& oldText) {
    std::vector<CustomMode::Slider> declared;
    try {
        declared = gpu::parseCustomMode(old.name, oldText).sliders;
    } catch (const InputError&) {
        return;
    }
    for (CustomMode::Slider& slider : fresh.sliders) {
        const auto moved = std::ranges::find(old.sliders, slider.name, &CustomMode::Slider::name);
        if (moved != old.sliders.end() && std::ranges::count(declared, slider) > 0) {
            slider.value = std::clamp(moved->value, slider.least, slider.most);
        }
    }
}

void moveSlider(CustomMode& mode, const std::string& name, const Value& value) {
    for (CustomMode::Slider& slider : mode.sliders) {
        if (name != slider.name && name != mode.name + '.' + slider.name) continue;
        try {
            slider.value = static_cast<float>(std::get<double>(domainOf(slider).checked(value)));
            return;
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}: {}", name, error.what()));
        }
    }
    if (findParameter(name) != nullptr) {
        throw InputError(fmt::format("{} is no slider of {}; in a preset, a parameter stands above [sliders]",
                                     inQuotes(name), inQuotes(mode.name)));
    }
    throw InputError(fmt::format("{} is neither a parameter nor a slider of {}", inQuotes(name), inQuotes(mode.name)));
}

}  // namespace

Domain domainOf(const CustomMode::Slider& slider) {
    return {Domain::Kind::Real, asDecimal(slider.least), asDecimal(slider.most)};
}

ShaderFolder::ShaderFolder(gl::Device* device, fs::path folder) : device_(device), folder_(std::move(folder)) {}

void ShaderFolder::load(const std::string& name, const fs::path& file, const std::string& text) {
    Entry& entry = entries_[name];
    try {
        if (text.size() > kLongestShader)
            throw InputError(fmt::format("it is over {} bytes long", withCommas(kLongestShader)));
        if (modeNamed(name)) throw InputError("a built-in mode has this name; rename the file");
        CustomMode mode = gpu::parseCustomMode(name, text);
        gpu::requireCompiles(mode, *device_,
                             device_->capabilities().compute ? gpu::Stage::Compute : gpu::Stage::Fragment);
        if (entry.mode) keepSliders(mode, *entry.mode, texts_[name]);
        entry = {std::move(mode), {}};
    } catch (const Error& error) {
        entry.error = fmt::format("{}: {}", platform::utf8(file), error.what());
    }
}

std::vector<std::string> ShaderFolder::refresh() {
    std::vector<std::string> changed;
    if (device_ == nullptr) return changed;
    std::set<std::string> present;
    std::error_code ignored;  // A folder that is not there has no modes.
    for (fs::directory_iterator file(folder_, ignored), end; file != end; file.increment(ignored)) {
        const std::string name = platform::utf8(file->path().stem());
        if (file->path().extension() != ".glsl" || name.starts_with('.') || !file->is_regular_file(ignored)) continue;
        present.insert(name);
        std::string text = startOf(file->path());
        if (const auto known = texts_.find(name); known != texts_.end() && known->second == text) continue;
        load(name, file->path(), text);
        texts_[name] = std::move(text);
        changed.push_back(name);
    }
    const auto gone = [&](const auto& entry) { return !present.contains(entry.first); };
    std::erase_if(entries_, gone);
    std::erase_if(texts_, gone);
    return changed;
}

const CustomMode& ShaderFolder::require(const std::string& name, const Values& sliders) {
    const auto found = entries_.find(name);
    if (found != entries_.end()) {
        if (!found->second.mode) throw InputError(found->second.error);
        for (const auto& [slider, value] : sliders) moveSlider(*found->second.mode, slider, value);
        return *found->second.mode;
    }
    std::error_code ignored;
    if (device_ == nullptr && !folder_.empty() &&
        fs::exists(folder_ / platform::pathFromUtf8(name + ".glsl"), ignored)) {
        throw MachineError("a colour mode of your own needs a GPU engine");
    }
    std::string names;
    for (const ModeInfo& info : modes()) names += fmt::format("{}{}", names.empty() ? "" : ", ", info.name);
    for (const auto& [own, entry] : entries_) names += ", " + own;
    throw InputError(fmt::format("unknown mode {}; choose from {}", inQuotes(name), names));
}

}  // namespace chromalife
