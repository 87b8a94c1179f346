art_sources = files(
  'cauri-style.c',
  'cauri-svg.c',
)

subdir('pieces')

art_deps = [get_variable('engine_dep', []), gio_dep, math_dep]
art_lib = static_library('cauri-art', art_sources,
  include_directories: includes,
  dependencies: art_deps,
)
art_dep = declare_dependency(
  link_with: art_lib,
  include_directories: includes,
  dependencies: art_deps,
)
