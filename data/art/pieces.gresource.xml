<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/cauri/art">
    <file>pieces/pieces.css</file>
    <file>pieces/badge.svg</file>
    <file>pieces/card-back.svg</file>
    <file>pieces/card-emblems.svg</file>
    <file>pieces/card-signs.svg</file>
    <file>pieces/card.svg</file>
    <file>pieces/cup.svg</file>
    <file>pieces/die.svg</file>
    <file>pieces/ornaments.svg</file>
    <file>pieces/paints.svg</file>
    <file>pieces/shell.svg</file>
    <file>faces/bear.svg</file>
    <file>faces/chick.svg</file>
    <file>faces/fox.svg</file>
    <file>faces/hats.svg</file>
    <file>faces/owl.svg</file>
    <file>faces/portrait.svg</file>
    <file>faces/round-robot.svg</file>
    <file>faces/square-robot.svg</file>
  </gresource>
</gresources>
