#include "render/look.hpp"

#include <vector>

namespace chromalife::render {
namespace {

Look luminous() {
    return {.name = "luminous",
            .description = "Rounded cells that glow, over the colours that they left behind",
            .trails = 0.5F,
            .trailLength = 0.55F,
            .glow = 0.45F,
            .ageShading = 0.6F,
            .relief = 0.7F,
            .shape = CellShape::Rounded,
            .gap = 0.2F,
            .eases = true,
            .boost = true,
            .background = 0x040408,
            .beyondEdge = 0x121318,
            .gridColour = 0x2a2c36};
}

Look luminousWith(std::string name, std::string description, void (*change)(Look&)) {
    Look look = luminous();
    look.name = std::move(name);
    look.description = std::move(description);
    change(look);
    return look;
}

}  // namespace

std::span<const Look> builtInLooks() {
    static const std::vector<Look> looks{
        luminous(),
        luminousWith("nebula", "Small sparks in clouds that are slow to fade",
                     [](Look& look) {
                         look.trails = 0.42F;
                         look.trailLength = 0.9F;
                         look.glow = 0.35F;
                         look.ageShading = 0.9F;
                         look.shape = CellShape::Dot;
                         look.gap = 0.55F;
                     }),
        luminousWith("neon", "Bright dots with a strong glow and short trails",
                     [](Look& look) {
                         look.trails = 0.3F;
                         look.trailLength = 0.15F;
                         look.glow = 1;
                         look.ageShading = 0.35F;
                         look.shape = CellShape::Dot;
                         look.gap = 0.15F;
                     }),
        luminousWith("crisp", "Clean tiles with no haze, for studying a pattern",
                     [](Look& look) {
                         look.trails = look.glow = look.relief = 0;
                         look.ageShading = 0.4F;
                         look.background = 0x0b0c11;
                         look.beyondEdge = 0x1a1b22;
                     }),
        {.name = "plain", .description = "Flat squares on black, with no trail, glow or fade"},
        {.name = "paper",
         .description = "Black 10-pixel cells on white, with grid lines",
         .boost = true,
         .background = 0xffffff,
         .beyondEdge = 0xe4e4e4,
         .gridColour = 0x1e1e1e,
         .ink = 0x000000,
         .gridLines = true,
         .cellSize = 10},
    };
    return looks;
}

}  // namespace chromalife::render
