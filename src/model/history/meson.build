model_sources += files(
  'cauri-fairness.c',
  'cauri-help.c',
  'cauri-line.c',
  'cauri-proof.c',
  'cauri-statistics.c',
  'cauri-summary.c',
)
