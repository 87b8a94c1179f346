ui_sources += files(
  'cauri-badge.c',
  'cauri-chart.c',
  'cauri-ink.c',
  'cauri-pace.c',
  'cauri-paint.c',
  'cauri-picture.c',
  'cauri-raster-cache.c',
  'cauri-raster.c',
  'cauri-sprite.c',
  'cauri-stage.c',
)
