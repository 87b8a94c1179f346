<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/cauri/page">
    <file>index.html</file>
  </gresource>
</gresources>
