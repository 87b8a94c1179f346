model_sources += files(
  'cauri-archive-index.c',
  'cauri-archive.c',
  'cauri-fairness.c',
  'cauri-help.c',
  'cauri-history.c',
  'cauri-line.c',
  'cauri-proof.c',
  'cauri-rater.c',
  'cauri-statistics.c',
  'cauri-summary.c',
  'cauri-worker.c',
)
