<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/cauri/art">
    <file>digits.svg</file>
  </gresource>
</gresources>
