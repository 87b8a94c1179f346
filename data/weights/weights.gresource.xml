<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by cauri-train. -->
<gresources>
  <gresource prefix="/cauri/weights">
    <file>parchis.net</file>
    <file>parchis-two-dice.net</file>
    <file>ludo.net</file>
    <file>pachisi.net</file>
    <file>shish-besh.net</file>
    <file>keezbord.net</file>
    <file>dog.net</file>
    <file>partners.net</file>
  </gresource>
</gresources>
