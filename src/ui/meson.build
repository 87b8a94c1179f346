ui_sources = files(
  'cauri-application.c',
  'cauri-files.c',
  'cauri-launch.c',
  'cauri-shortcuts.c',
  'cauri-split-layout.c',
  'cauri-window-actions.c',
  'cauri-window-size.c',
  'cauri-window.c',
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

subdir('common')
subdir('play')
subdir('board')
subdir('panel')
subdir('preferences')
subdir('review')
subdir('rule-book')
subdir('dice-page')
subdir('history')

ui_deps = [store_dep, art_dep, gtk_dep, adwaita_dep, rsvg_dep, math_dep]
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
