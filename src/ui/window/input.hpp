// What the user does, in the order in which it happened. Key, button and modifier codes are GLFW's.
#pragma once

#include <filesystem>
#include <glm/vec2.hpp>
#include <string>
#include <variant>

namespace chromalife::ui {
namespace input {

struct Key {
    int code = 0;  ///< A letter is the one that the keyboard layout gives the key.
    int modifiers = 0;
    bool down = true;
    bool repeat = false;
};
struct Character {
    char32_t codePoint;
};
struct Move {
    glm::dvec2 pixel;  ///< In the framebuffer.
};
struct Leave {};
struct Button {
    int button = 0;
    int modifiers = 0;
    bool down = true;
};
struct Wheel {
    glm::dvec2 notches;
};
/// A finger that is not known has just landed.
struct Touch {
    int finger = 0;
    glm::dvec2 pixel;
    bool down = true;
    bool cancelled = false;  ///< It has not lifted, but the system has taken it for a gesture of its own.
};
struct Drop {
    std::variant<std::filesystem::path, std::string> from;  ///< A file, or a link.
};

}  // namespace input

using InputEvent = std::variant<input::Key, input::Character, input::Move, input::Leave, input::Button, input::Wheel,
                                input::Touch, input::Drop>;

}  // namespace chromalife::ui
