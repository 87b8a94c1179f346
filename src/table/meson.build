table_sources = files(
  'cauri-advice.c',
  'cauri-aim.c',
  'cauri-chooser-early.c',
  'cauri-chooser-list.c',
  'cauri-chooser-place.c',
  'cauri-chooser-preview.c',
  'cauri-chooser-question.c',
  'cauri-chooser.c',
  'cauri-coach.c',
  'cauri-danger-watch.c',
  'cauri-log.c',
  'cauri-messages.c',
  'cauri-moment.c',
  'cauri-narrator.c',
  'cauri-prompt-offers.c',
  'cauri-prompt.c',
  'cauri-table.c',
  'cauri-timing.c',
  'cauri-told.c',
  'cauri-trails.c',
)

table_deps = [words_dep, art_dep]
table_dep = declare_dependency(
  link_with: static_library('cauri-table', table_sources,
    include_directories: includes,
    dependencies: table_deps,
  ),
  include_directories: includes,
  dependencies: table_deps,
)
