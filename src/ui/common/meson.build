ui_sources += files(
  'cauri-badge.c',
  'cauri-chart.c',
  'cauri-compat.c',
  'cauri-dialog.c',
  'cauri-double-click.c',
  'cauri-flow-layout.c',
  'cauri-ink.c',
  'cauri-paint.c',
  'cauri-picture.c',
  'cauri-raster-cache.c',
  'cauri-raster.c',
  'cauri-recount.c',
  'cauri-resources.c',
  'cauri-settings.c',
  'cauri-toast.c',
  'cauri-widgets.c',
)

ui_sources += gnome.compile_resources('cauri-common-resources', 'common.gresource.xml',
  c_name: 'cauri_common',
)

# So that whatever is built with the window can also be run.
ui_sources += compiled_schemas
