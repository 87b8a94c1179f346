art_sources = files(
  'cauri-board-art.c',
  'cauri-digits.c',
  'cauri-layout-bases.c',
  'cauri-layout-columns.c',
  'cauri-layout-holes.c',
  'cauri-layout-numbers.c',
  'cauri-layout-places.c',
  'cauri-layout-stacks.c',
  'cauri-layout-targets.c',
  'cauri-layout.c',
  'cauri-look.c',
  'cauri-style.c',
  'cauri-svg.c',
)

art_data = meson.project_source_root() / 'data' / 'art'
art_sources += gnome.compile_resources('cauri-digit-resources',
  art_data / 'digits.gresource.xml',
  source_dir: art_data,
  c_name: 'cauri_digit',
)

subdir('boards')
subdir('pieces')

art_deps = [engine_dep, gio_dep, math_dep]
art_lib = static_library('cauri-art', art_sources,
  include_directories: includes,
  dependencies: art_deps,
)
art_dep = declare_dependency(
  link_with: art_lib,
  include_directories: includes,
  dependencies: art_deps,
)
