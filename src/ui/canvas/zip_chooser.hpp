#pragma once

#include "app/files/zip_offer.hpp"
#include "ui/host.hpp"

namespace chromalife::ui {

/// What to call the card of the chooser, such as "10 patterns in Guns.zip".
std::string titleOf(const app::ZipOffer& offer);
/// A row that opens the previous, the next or any of a zip's patterns.
void drawZipChooser(Host& host, const app::ZipOffer& offer);

}  // namespace chromalife::ui
