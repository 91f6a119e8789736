#include "ui/window/browser/page.hpp"

#include <GLFW/glfw3.h>

#include <map>
#include <string>

#include "core/text.hpp"
#include "platform/file_io.hpp"

namespace chromalife::ui {
namespace {

using emscripten::val;

std::optional<int> numberAfter(std::string_view prefix, std::string_view text) {
    return text.starts_with(prefix) ? parseInteger<int>(text.substr(prefix.size())) : std::nullopt;
}

/// `name` is what the layout makes of the key, and `place` is where it lies on a US keyboard. As on the desktop, a
/// letter follows the layout, unless that has no Latin letters.
std::optional<int> keyCodeOf(const std::string& name, const std::string& place) {
    static const std::map<std::string, int> kNamed{{" ", GLFW_KEY_SPACE},
                                                   {"Enter", GLFW_KEY_ENTER},
                                                   {"Escape", GLFW_KEY_ESCAPE},
                                                   {"Tab", GLFW_KEY_TAB},
                                                   {"Backspace", GLFW_KEY_BACKSPACE},
                                                   {"Delete", GLFW_KEY_DELETE},
                                                   {"Insert", GLFW_KEY_INSERT},
                                                   {"Home", GLFW_KEY_HOME},
                                                   {"End", GLFW_KEY_END},
                                                   {"PageUp", GLFW_KEY_PAGE_UP},
                                                   {"PageDown", GLFW_KEY_PAGE_DOWN},
                                                   {"ArrowLeft", GLFW_KEY_LEFT},
                                                   {"ArrowRight", GLFW_KEY_RIGHT},
                                                   {"ArrowUp", GLFW_KEY_UP},
                                                   {"ArrowDown", GLFW_KEY_DOWN},
                                                   {"Shift", GLFW_KEY_LEFT_SHIFT},
                                                   {"Control", GLFW_KEY_LEFT_CONTROL},
                                                   {"Meta", GLFW_KEY_LEFT_CONTROL}};
    if (const auto named = kNamed.find(name); named != kNamed.end()) return named->second;
    if (const auto number = numberAfter("F", name)) return GLFW_KEY_F1 + *number - 1;
    if (const auto digit = numberAfter("Digit", place)) return GLFW_KEY_0 + *digit;
    if (const auto digit = numberAfter("Numpad", place)) return GLFW_KEY_KP_0 + *digit;
    if (name.size() > 1 && place.starts_with("Key")) return GLFW_KEY_A + (place.back() - 'A');
    const std::string letter = lowerCase(name);
    if (letter.size() == 1 && letter >= "a" && letter <= "z") return GLFW_KEY_A + (letter.front() - 'a');
    return std::nullopt;
}

int modifiersOf(const val& event) {
    const auto bit = [&](const char* name, int value) { return event[name].as<bool>() ? value : 0; };
    return bit("shift", GLFW_MOD_SHIFT) | bit("control", GLFW_MOD_CONTROL);
}

glm::dvec2 vectorOf(const val& event) {
    return {event["x"].as<double>(), event["y"].as<double>()};
}

}  // namespace

const val& page() {
    static const val kPage = val::module_property("page");
    return kPage;
}

std::optional<InputEvent> inputOf(const val& event) {
    const auto text = [&](const char* name) { return event[name].as<std::string>(); };
    const auto number = [&](const char* name) { return event[name].as<int>(); };
    const auto flag = [&](const char* name) { return event[name].as<bool>(); };
    const std::string type = text("type");
    if (type == "move") return input::Move{vectorOf(event)};
    if (type == "leave") return input::Leave{};
    if (type == "button") return input::Button{number("button"), modifiersOf(event), flag("down")};
    if (type == "wheel") return input::Wheel{vectorOf(event)};
    if (type == "touch") return input::Touch{number("finger"), vectorOf(event), flag("down"), flag("cancelled")};
    if (type == "character") return input::Character{static_cast<char32_t>(number("codePoint"))};
    if (type == "file") return input::Drop{platform::pathFromUtf8(text("path"))};
    if (type == "link") return input::Drop{text("address")};
    const std::optional<int> code = keyCodeOf(text("name"), text("place"));
    if (!code) return std::nullopt;
    return input::Key{*code, modifiersOf(event), flag("down"), flag("repeat")};
}

}  // namespace chromalife::ui
