ui_sources += files(
  'cauri-board-figure.c',
  'cauri-card-figure.c',
  'cauri-chapter.c',
  'cauri-figure-layout.c',
  'cauri-move-figure.c',
  'cauri-paragraph-row.c',
  'cauri-rule-book.c',
  'cauri-scene.c',
  'text/cauri-text-all.c',
  'text/cauri-text-cards.c',
  'text/cauri-text-keezen.c',
  'text/cauri-text-ludo.c',
  'text/cauri-text-pachisi.c',
  'text/cauri-text-parchis.c',
  'text/cauri-text-partners.c',
  'text/cauri-text-shish-besh.c',
)

ui_sources += gnome.compile_resources('cauri-rule-book-resources', 'rule-book.gresource.xml',
  c_name: 'cauri_rule_book',
)
