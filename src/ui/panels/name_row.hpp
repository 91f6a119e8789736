#pragma once

#include "ui/host.hpp"

namespace chromalife::ui {

/// A field and two buttons, which save the present look, palette or preset under a name, and delete a saved one.
class NameRow {
public:
    explicit NameRow(CatalogueRequest::Kind kind) : kind_(kind) {}

    void draw(Host& host);

private:
    CatalogueRequest::Kind kind_;
    std::string chosen_;  ///< The name of the present one, as of the pass before.
    std::string typed_;
};

}  // namespace chromalife::ui
