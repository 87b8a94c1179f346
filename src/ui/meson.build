ui_sources = files(
  'cauri-application.c',
  'cauri-compat.c',
  'cauri-launch.c',
)

ui_sources += sound_resources
ui_sources += gnome.compile_resources('window-resources',
  configure_file(
    input: 'window.gresource.xml.in',
    output: 'window.gresource.xml',
    configuration: {'APP_ID': app_id},
  ),
  source_dir: ['.', meson.project_source_root() / 'data' / 'icons'],
  c_name: 'cauri_window',
)

# So that whatever is built with the window can also be run.
ui_sources += compiled_schemas

subdir('widgets')
subdir('draw')
subdir('board')
subdir('panel')
subdir('dialogs')
subdir('window')

ui_deps = [net_dep, qrencode_dep, gtk_dep, adwaita_dep, rsvg_dep, math_dep]
ui_lib = static_library('cauri-ui', ui_sources,
  include_directories: includes,
  dependencies: ui_deps,
)
# Whole, because nothing refers to the code that registers the resources.
ui_dep = declare_dependency(
  link_whole: ui_lib,
  include_directories: includes,
  dependencies: ui_deps,
)

cauri = executable('cauri', 'main.c',
  dependencies: ui_dep,
  link_args: fast_link_args,
  install: true,
)
