ai_sources += files(
  'cauri-danger-cards.c',
  'cauri-danger-dice.c',
  'cauri-danger.c',
  'cauri-grade.c',
  'cauri-motive.c',
  'cauri-ranking.c',
)
