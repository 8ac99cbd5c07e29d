<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/trophic/Trophic">
    <file>window.ui</file>
    <file>stats-window.ui</file>
    <file alias="gtk/help-overlay.ui">help-overlay.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/apps/org.trophic.Trophic.svg">org.trophic.Trophic.svg</file>
    <file>summary-page.ui</file>
    <file>experiment-page.ui</file>
    <file>field-data.ui</file>
    <file>replicates.ui</file>
    <file>scenarios/forage-crowd.ini</file>
    <file>scenarios/forage-race.ini</file>
    <file>scenarios/forage-supply.ini</file>
    <file>scenarios/hunt-ambush.ini</file>
    <file>scenarios/hunt-corner.ini</file>
    <file>scenarios/hunt-herd.ini</file>
    <file>scenarios/hunt-island.ini</file>
    <file>scenarios/hunt-lone.ini</file>
    <file>scenarios/hunt-ring.ini</file>
    <file>scenarios/hunt-scouts.ini</file>
    <file>scenarios/hunt-too-few.ini</file>
    <file>scenarios/reserve-fence.ini</file>
    <file>scenarios/reserve-methods.ini</file>
    <file>scenarios/wator-default.ini</file>
    <file>scenarios/wator-dewdney.ini</file>
    <file>scenarios/wator-eight.ini</file>
    <file>scenarios/wator-huge.ini</file>
    <file>scenarios/wator-waves.ini</file>
  </gresource>
</gresources>
