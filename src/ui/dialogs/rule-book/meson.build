ui_sources += files(
  'cauri-board-figure.c',
  'cauri-card-figure.c',
  'cauri-figure-layout.c',
  'cauri-move-figure.c',
  'cauri-paragraph-row.c',
  'cauri-rule-book.c',
)

ui_sources += gnome.compile_resources('cauri-rule-book-resources', 'rule-book.gresource.xml',
  c_name: 'cauri_rule_book',
)
