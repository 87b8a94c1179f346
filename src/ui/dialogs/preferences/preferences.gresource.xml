<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/cauri/ui/dialogs/preferences">
    <file>cauri-gallery.ui</file>
    <file>cauri-game-tile.ui</file>
    <file>cauri-players-box.ui</file>
    <file>cauri-rule-row.ui</file>
    <file>cauri-rules-page.ui</file>
    <file>cauri-seat-row.ui</file>
    <file>cauri-start-bar.ui</file>
    <file>cauri-table-bar.ui</file>
    <file>cauri-table-page.ui</file>
    <file>cauri-terms-box.ui</file>
  </gresource>
</gresources>
