#!/usr/bin/env bash
# Draws every picture in the README and docs/ again. Run it after ./dev build.
set -euo pipefail
cd "$(dirname "$0")/.."

draw() {
    local name=$1
    shift
    build/chromalife render "$@" -o "docs/images/$name.png"
}

draw title --size 256x112 --cell-size 5 --seed 5 --mode blend-wheel -g 230

build/chromalife render --size 120x44 --cell-size 6 --seed 5 -g 100 --frames 64 --fps 12 -o docs/images/life.gif
build/chromalife verify --size 64x64 --seed 5 --mode blend-wheel -g 60 --flip 4,-3,40 -o docs/images/compare.png ||
    [ $? -eq 1 ] # The planted fault.

world=(--size 100x60 --cell-size 4 --seed 5 -g 140)
for mode in monochrome majority blend-wheel blend-spectrum density random age; do
    draw "mode-$mode" "${world[@]}" --mode "$mode"
done
draw mode-generation "${world[@]}" --mode generation --seed 20261225
for mode in drift ripples; do
    draw "mode-$mode" "${world[@]}" --shaders shaders/examples --mode "$mode"
done
for look in luminous nebula neon crisp plain paper; do
    draw "look-$look" --size 100x60 --resolution 400x240 --cell-size 8 --seed 5 -g 140 --look "$look"
done
for palette in aurora sunset ember ocean blue-gold glacier; do
    draw "palette-$palette" "${world[@]}" --palette "$palette"
done
for rule in brians-brain star-wars spirals hextenders; do
    draw "rule-$rule" --rule "$rule" --size 160x100 --resolution 280x180 --cell-size 4 --seed 5 -g 120
done
for rule in bosco fire; do
    draw "rule-$rule" --rule "$rule" --size 140x90 --cell-size 2 --seed 5 -g 50
done

draw zoom-in gosper-gun -g 75 --resolution 400x240
draw zoom-pixel --size 400x240 --cell-size 1 --seed 5 -g 400 --mode majority
draw zoom-out acorn -g 3000 --resolution 400x240
