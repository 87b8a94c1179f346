<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/cauri/art/pieces">
    <file>pieces.css</file>
    <file>badge.svg</file>
    <file>card-back.svg</file>
    <file>card-emblems.svg</file>
    <file>card-signs.svg</file>
    <file>card.svg</file>
    <file>cup.svg</file>
    <file>die.svg</file>
    <file>paints.svg</file>
    <file>pawn-beehive-lying.svg</file>
    <file>pawn-beehive.svg</file>
    <file>pawn-counter.svg</file>
    <file>pawn-draughtsman.svg</file>
    <file>pawn-marble.svg</file>
    <file>pawn-peg.svg</file>
    <file>pawn-skittle.svg</file>
    <file>pawn-stacker.svg</file>
    <file>shell.svg</file>
  </gresource>
</gresources>
