#!/bin/sh
# Writes files/written with this release's program, whose path is the argument.
set -e
program=$1
chromalife() { "$program" "$@"; }
cd "$(dirname "$0")/files"
mkdir -p written

for ending in rle cells lif life mc csv chroma link rle.gz mc.gz chroma.gz; do
    chromalife run acorn -g 30 --shift -70,9 --mode blend-wheel --seed 5 -o written/acorn.$ending
done
for ending in rle mc csv chroma link; do
    chromalife run --size 12x10 --rule 345/2/4 -g 6 --mode majority --mutation 0.05 -o written/dying.$ending
done
for mode in monochrome majority blend-wheel blend-spectrum density generation random age; do
    chromalife run r-pentomino -g 20 --mode $mode --seed 77 --no-persistence -o written/cells-$mode.link
    chromalife run --size 40x30 -g 15 --mode $mode --seed 20261225 --no-spectrum -o written/soup-$mode.link
done
chromalife run --size 30x20 --edges infinite --density 0.3 -g 10 --seed 18446744073709551615 -o written/plane.link
chromalife run --rule 'B2/S34H:K20*+1,14' -g 8 -o written/klein.chroma
chromalife run --rule R3,C5,M1,S6..14,B7..11,NN:P24,20 -g 4 --mode age -o written/wide.chroma
chromalife run glider --shaders shaders --mode turning -g 6 -o written/shader.chroma
chromalife render acorn -g 100 --mode majority --resolution 64x48 -o written/acorn.png
chromalife render --size 24x16 -g 12 --seed 9 --cell-size 2 --look crisp --palette ember -o written/soup.png
chromalife run written/soup.png -o written/view.chroma
chromalife run written/soup.png -o written/view.link
