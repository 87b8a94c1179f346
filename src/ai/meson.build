ai_sources = files(
  'cauri-beginner.c',
  'cauri-greedy.c',
  'cauri-player.c',
  'cauri-steady.c',
  'cauri-survey.c',
  'cauri-terrain.c',
  'cauri-throws.c',
)

# A fused multiply-add rounds differently, and a seed must give the same game on every machine.
ai_args = ['-ffp-contract=off']

ai_deps = [engine_dep, gio_dep, math_dep]
ai_lib = static_library('cauri-ai', ai_sources,
  c_args: ai_args,
  include_directories: includes,
  dependencies: ai_deps,
)
ai_dep = declare_dependency(
  link_with: ai_lib,
  include_directories: includes,
  dependencies: ai_deps,
)
