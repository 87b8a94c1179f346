<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/cauri/ui/dialogs/review">
    <file>cauri-conclusion-group.ui</file>
    <file>cauri-review-card.ui</file>
    <file>cauri-review-dialog.ui</file>
    <file>cauri-review-page.ui</file>
  </gresource>
</gresources>
