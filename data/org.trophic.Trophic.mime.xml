<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-trophic-world">
    <comment>Saved Trophic world</comment>
    <icon name="org.trophic.Trophic"/>
    <glob pattern="*.trophic"/>
  </mime-type>
  <!-- By its contents alone, as other programs' files end in .ini too. -->
  <mime-type type="text/x-trophic-scenario">
    <comment>Trophic scenario</comment>
    <icon name="org.trophic.Trophic"/>
    <sub-class-of type="text/plain"/>
    <magic priority="60">
      <match type="string" offset="0:16" value="Trophic scenario"/>
      <match type="string" offset="0:256" value="[scenario]"/>
    </magic>
  </mime-type>
</mime-info>
