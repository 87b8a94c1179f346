<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/cauri/boards">
    <file>common.css</file>
    <file>common.svg</file>
    <file>ludo.css</file>
    <file>ludo.svg</file>
    <file>pachisi.css</file>
    <file>pachisi.svg</file>
    <file>parchis.css</file>
    <file>parchis.svg</file>
    <file>shish-besh.css</file>
    <file>shish-besh.svg</file>
    <file>wood.css</file>
    <file>wood.svg</file>
  </gresource>
</gresources>
