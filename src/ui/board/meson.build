ui_sources += files(
  'cauri-board-view.c',
  'cauri-card-layer.c',
  'cauri-cup.c',
  'cauri-marks.c',
  'cauri-pawn-layer.c',
)
