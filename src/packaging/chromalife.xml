<?xml version="1.0" encoding="UTF-8"?>
<!-- Other programs use the endings .rle and .mc too, so the first bytes decide. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chromalife-scene">
    <comment>Chromalife scene</comment>
    <sub-class-of type="text/plain"/>
    <icon name="chromalife"/>
    <glob pattern="*.chroma"/>
    <magic>
      <match type="string" offset="0" value="Chromalife scene "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="chromalife"/>
    <glob pattern="*.rle"/>
    <magic>
      <match type="string" offset="0" value="#CXRLE"/>
      <match type="string" offset="0" value="#N "/>
      <match type="string" offset="0" value="#C "/>
      <match type="string" offset="0" value="#O "/>
      <match type="string" offset="0:32" value=", y = "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="chromalife"/>
    <glob pattern="*.mc"/>
    <magic>
      <match type="string" offset="0" value="[M2]"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life-plaintext">
    <comment>Life pattern (plaintext)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="chromalife"/>
    <glob pattern="*.cells"/>
    <magic>
      <match type="string" offset="0" value="!Name:"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life-lif">
    <comment>Life pattern (Life 1.05 or 1.06)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="chromalife"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
    <magic>
      <match type="string" offset="0" value="#Life 1.0"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life-mcell">
    <comment>Life pattern (MCell)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="chromalife"/>
    <glob pattern="*.mcl"/>
    <magic>
      <match type="string" offset="0" value="#MCell"/>
    </magic>
  </mime-type>
</mime-info>
