engine_sources = files(
  'cauri-board.c',
  'cauri-card-moves.c',
  'cauri-card-turn.c',
  'cauri-deal.c',
  'cauri-dice-turn.c',
  'cauri-invariants.c',
  'cauri-keezen.c',
  'cauri-ludo.c',
  'cauri-notation.c',
  'cauri-options.c',
  'cauri-pachisi.c',
  'cauri-parchis.c',
  'cauri-partners.c',
  'cauri-play.c',
  'cauri-position-set.c',
  'cauri-position.c',
  'cauri-preset.c',
  'cauri-rules.c',
  'cauri-seven.c',
  'cauri-shish-besh.c',
  'cauri-state.c',
  'cauri-view.c',
)

engine_dep = declare_dependency(
  link_with: static_library('cauri-engine', engine_sources, override_options: ['optimization=3']),
  include_directories: includes,
)
