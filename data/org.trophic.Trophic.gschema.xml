<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.trophic.Trophic" path="/org/trophic/Trophic/">
    <key name="main-window" type="(iib)">
      <default>(1280, 720, false)</default>
      <summary>The main window's width and height, and whether it is maximised</summary>
    </key>
    <key name="statistics-window" type="(iib)">
      <default>(920, 680, false)</default>
      <summary>The same for the statistics window</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The URIs of the files that were opened or saved last, the latest first</summary>
    </key>
  </schema>
</schemalist>
