ai_sources = files(
  'cauri-player.c',
)

ai_deps = [get_variable('engine_dep', []), gio_dep, math_dep]
ai_lib = static_library('cauri-ai', ai_sources,
  include_directories: includes,
  dependencies: ai_deps,
)
ai_dep = declare_dependency(
  link_with: ai_lib,
  include_directories: includes,
  dependencies: ai_deps,
)
