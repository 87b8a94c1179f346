review_sources = files(
  'cauri-conclusion.c',
  'cauri-fairness.c',
  'cauri-review-judging.c',
  'cauri-review-survey.c',
  'cauri-review-words.c',
  'cauri-review.c',
  'cauri-statistics.c',
  'cauri-summary.c',
)

review_deps = [record_dep, words_dep]
review_dep = declare_dependency(
  link_with: static_library('cauri-review', review_sources,
    include_directories: includes,
    dependencies: review_deps,
  ),
  include_directories: includes,
  dependencies: review_deps,
)
