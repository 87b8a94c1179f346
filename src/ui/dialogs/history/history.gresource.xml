<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/cauri/ui/dialogs/history">
    <file>cauri-errors-group.ui</file>
    <file>cauri-game-row.ui</file>
    <file>cauri-games-page.ui</file>
    <file>cauri-history-dialog.ui</file>
    <file>cauri-statistics-page.ui</file>
    <file>cauri-wins-row.ui</file>
  </gresource>
</gresources>
