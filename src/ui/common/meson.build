ui_sources += files(
  'cauri-badge.c',
  'cauri-compat.c',
  'cauri-raster.c',
  'cauri-settings.c',
)

# So that whatever is built with the window can also be run.
ui_sources += compiled_schemas
