<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/cauri/ui/dialogs/rule-book">
    <file>cauri-paragraph-row.ui</file>
    <file>cauri-rule-book.ui</file>
  </gresource>
</gresources>
