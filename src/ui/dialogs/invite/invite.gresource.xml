<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/cauri/ui/dialogs/invite">
    <file>cauri-guest-row.ui</file>
    <file>cauri-invite-dialog.ui</file>
    <file>cauri-lobby-page.ui</file>
    <file>cauri-network-page.ui</file>
  </gresource>
</gresources>
