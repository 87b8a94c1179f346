words_sources = files(
  'cauri-words-chance.c',
  'cauri-words-event.c',
  'cauri-words-motive.c',
  'cauri-words-move.c',
  'cauri-words-player.c',
  'cauri-words-reason.c',
  'cauri-words.c',
  'rule-book/cauri-chapter.c',
  'rule-book/cauri-scene.c',
  'rule-book/cauri-text-all.c',
  'rule-book/cauri-text-cards.c',
  'rule-book/cauri-text-keezen.c',
  'rule-book/cauri-text-ludo.c',
  'rule-book/cauri-text-pachisi.c',
  'rule-book/cauri-text-parchis.c',
  'rule-book/cauri-text-partners.c',
  'rule-book/cauri-text-shish-besh.c',
)

words_deps = [setup_dep]
words_dep = declare_dependency(
  link_with: static_library('cauri-words', words_sources,
    include_directories: includes,
    dependencies: words_deps,
  ),
  include_directories: includes,
  dependencies: words_deps,
)
