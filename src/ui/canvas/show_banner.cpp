#include "ui/canvas/show_banner.hpp"

namespace chromalife::ui {

float drawShowBanner(Host&, const ImRect&) {
    return 0;
}

}  // namespace chromalife::ui
