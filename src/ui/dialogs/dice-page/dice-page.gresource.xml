<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/cauri/ui/dialogs/dice-page">
    <file>cauri-check-group.ui</file>
    <file>cauri-dice-page.ui</file>
    <file>cauri-report-group.ui</file>
    <file>cauri-seed-page.ui</file>
    <file>cauri-thrower-row.ui</file>
    <file>cauri-throws-page.ui</file>
  </gresource>
</gresources>
