<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/cauri/page">
    <file>album.js</file>
    <file>api.js</file>
    <file>banner.js</file>
    <file>board.css</file>
    <file>board.js</file>
    <file>controls.css</file>
    <file>controls.js</file>
    <file>cues.js</file>
    <file>dom.js</file>
    <file>index.html</file>
    <file>input.js</file>
    <file>lobby.js</file>
    <file>main.js</file>
    <file>memory.js</file>
    <file>page.css</file>
    <file>panel.js</file>
    <file>projector.js</file>
    <file>seat.js</file>
    <file>sheets.js</file>
    <file>stage.js</file>
    <file>style.js</file>
    <file>words.js</file>
    <file alias="icon.svg">hicolor/scalable/apps/cauri.svg</file>
  </gresource>
</gresources>
