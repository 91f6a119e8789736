<?xml version="1.0" encoding="UTF-8"?>
<!-- The page that xscreensaver-settings shows for Chromalife. -->
<screensaver name="chromalife" _label="Chromalife" gl="yes">
  <command arg="--root"/>

  <select id="worlds">
    <option id="soups" _label="A new soup when one settles"/>
    <option id="tour" _label="A tour of the rules" arg-set="--tour"/>
  </select>

  <select id="cells">
    <option id="usual" _label="Cells as in the window"/>
    <option id="small" _label="Small cells" arg-set="--cell-size 2"/>
    <option id="large" _label="Large cells" arg-set="--cell-size 12"/>
  </select>

  <select id="rate">
    <option id="monitor" _label="As smooth as the monitor"/>
    <option id="thirty" _label="30 frames a second" arg-set="--max-fps 30"/>
    <option id="ten" _label="10 frames a second, to save power" arg-set="--max-fps 10"/>
  </select>

  <boolean id="drift" _label="Let the camera wander" arg-set="--drift"/>
  <boolean id="calm" _label="Calm: no flashing" arg-set="--calm"/>

  <_description>
Conway's Game of Life in living colour. Cells inherit their colours from
their parents. The look, the palette and the speed are those that you
last chose in Chromalife's own window.
  </_description>
</screensaver>
