ui_sources += files(
  'cauri-board-input.c',
  'cauri-board-view.c',
  'cauri-card-layer.c',
  'cauri-cup.c',
  'cauri-flourish-layer.c',
  'cauri-marks.c',
  'cauri-pawn-layer.c',
  'cauri-seat-layer.c',
  'cauri-trail-layer.c',
  'cauri-zoom-button.c',
  'cauri-zoom.c',
)
