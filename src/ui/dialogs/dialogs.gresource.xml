<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/cauri/ui/dialogs">
    <file>dialogs.css</file>
    <file>icons/scalable/actions/cauri-game-symbolic.svg</file>
    <file>icons/scalable/actions/cauri-house-rules-symbolic.svg</file>
    <file>icons/scalable/actions/cauri-swap-symbolic.svg</file>
    <file>icons/scalable/actions/cauri-table-symbolic.svg</file>
  </gresource>
</gresources>
