#!/usr/bin/env bash
# Draws every picture in the README, docs/ and the gallery of presets again. It needs ffmpeg. Run it after ./dev build,
# and build again afterwards, since the gallery's pictures are part of the program.
set -euo pipefail
cd "$(dirname "$0")/.."

program=${1:-build/chromalife}
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch # A preset of your own must not stand in for a built-in one.

draw() {
    local name=$1
    shift
    "$program" render "$@" -o "docs/images/$name.png"
}

# photo FILE WIDTH OPTIONS: for a picture that would be too large as a PNG.
photo() {
    local file=$1 width=$2
    shift 2
    "$program" render "$@" -o "$scratch/photo.png"
    ffmpeg -nostdin -v error -y -i "$scratch/photo.png" -vf "scale=$width:-1:flags=area" -pix_fmt yuvj444p -q:v 4 "$file"
}

grep -v '^#' patterns/presets/gallery.txt | while read -r name seed generation; do
    photo "patterns/presets/$name.jpg" 320 --preset "patterns/presets/$name.toml" --seed "$seed" -g "$generation"
done
photo docs/images/title.jpg 1280 --preset patterns/presets/coral.toml --seed 5 -g 150 --resolution 1280x560
photo docs/images/horizon.jpg 640 --preset patterns/presets/skyline.toml --seed 5 -g 350
photo docs/images/from-above.jpg 640 --preset patterns/presets/the-well.toml --seed 11 -g 90
for soup in uniform islands ribbons mirror tiles pinwheel mandala bloom lace carpet; do
    photo "docs/images/soup-$soup.jpg" 320 --soup "$soup" --size 320x180 --seed 5 --density 0.4 --palette reef -g 6
done

"$program" render --soup bloom --size 145x65 --cell-size 5 --seed 5 --density 0.4 --palette prism -g 4 --frames 56 \
    --fps 12 -o docs/images/life.gif
"$program" verify --size 64x64 --seed 5 --mode blend-wheel -g 60 --flip 4,-3,40 -o docs/images/compare.png ||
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
for palette in prism aurora sunset reef ember glacier; do
    draw "palette-$palette" "${world[@]}" --palette "$palette"
done
for rule in brians-brain star-wars spirals hextenders; do
    draw "rule-$rule" --rule "$rule" --size 160x100 --resolution 280x180 --cell-size 4 --seed 5 -g 120
done
for rule in bosco fire; do
    draw "rule-$rule" --rule "$rule" --size 140x90 --cell-size 2 --seed 5 -g 50
done
photo docs/images/table-circuit-board.jpg 420 circuit-board -g 200
photo docs/images/table-sand-cascade.jpg 420 sand-cascade -g 2500
photo docs/images/table-square-ant.jpg 420 square-ant -g 200000

draw zoom-in gosper-gun -g 75 --resolution 400x240
draw zoom-pixel --size 400x240 --cell-size 1 --seed 5 -g 400 --mode majority
draw zoom-out acorn -g 3000 --resolution 400x240
