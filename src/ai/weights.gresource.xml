<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/cauri/weights">
    <file>dog.net</file>
    <file>keezbord.net</file>
    <file>ludo.net</file>
    <file>pachisi.net</file>
    <file>parchis.net</file>
    <file>parchis-two-dice.net</file>
    <file>partners.net</file>
    <file>shish-besh.net</file>
  </gresource>
</gresources>
