<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/cauri/sounds">
    <file>bonus.ogg</file>
    <file>capture.ogg</file>
    <file>card.ogg</file>
    <file>home.ogg</file>
    <file>loss.ogg</file>
    <file>sixes.ogg</file>
    <file>step.ogg</file>
    <file>throw.ogg</file>
    <file>win.ogg</file>
  </gresource>
</gresources>
