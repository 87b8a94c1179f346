model_sources += files(
  'cauri-advice.c',
  'cauri-chance-words.c',
  'cauri-grade.c',
  'cauri-motive-words.c',
  'cauri-review-analysis.c',
  'cauri-review-words.c',
  'cauri-review.c',
)
