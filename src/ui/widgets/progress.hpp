#pragma once

namespace chromalife::ui {

/// A thin bar across the line, filled to this share.
void progressBar(double share);

}  // namespace chromalife::ui
