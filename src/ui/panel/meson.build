ui_sources += files(
  'cauri-controls.c',
  'cauri-discards-view.c',
  'cauri-hand-view.c',
  'cauri-lesson-offer.c',
  'cauri-log-row.c',
  'cauri-log-view.c',
  'cauri-offer-grid.c',
  'cauri-result.c',
  'cauri-seat-list.c',
  'cauri-seat-view.c',
)
