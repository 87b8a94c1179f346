ui_sources += files(
  'cauri-badge.c',
  'cauri-compat.c',
  'cauri-dialog.c',
  'cauri-paint.c',
  'cauri-picture.c',
  'cauri-raster.c',
  'cauri-resources.c',
  'cauri-settings.c',
  'cauri-toast.c',
)

ui_sources += gnome.compile_resources('cauri-common-resources', 'common.gresource.xml',
  c_name: 'cauri_common',
)

# So that whatever is built with the window can also be run.
ui_sources += compiled_schemas
