art_sources = files(
  'cauri-board-art.c',
  'cauri-layout-cards.c',
  'cauri-layout-dice.c',
  'cauri-layout-places.c',
  'cauri-layout-stacks.c',
  'cauri-layout.c',
  'cauri-style.c',
  'cauri-svg.c',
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
