ui_sources += files(
  'cauri-board-input.c',
  'cauri-board-view.c',
  'cauri-card-layer.c',
  'cauri-cup.c',
  'cauri-finale.c',
  'cauri-flourish-layer.c',
  'cauri-flourish.c',
  'cauri-marks.c',
  'cauri-pawn-layer.c',
  'cauri-portrait.c',
  'cauri-zoom-button.c',
  'cauri-zoom.c',
)
