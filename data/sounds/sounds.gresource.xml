<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/cauri/sounds">
    <file>capture.ogg</file>
    <file>card.ogg</file>
    <file>step.ogg</file>
    <file>throw.ogg</file>
    <file>win.ogg</file>
  </gresource>
</gresources>
