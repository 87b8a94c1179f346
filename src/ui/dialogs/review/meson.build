ui_sources += files(
  'cauri-conclusion-group.c',
  'cauri-review-board.c',
  'cauri-review-card.c',
  'cauri-review-dialog.c',
  'cauri-review-graph.c',
  'cauri-review-layout.c',
  'cauri-review-page.c',
)

ui_sources += gnome.compile_resources('cauri-review-resources', 'review.gresource.xml',
  c_name: 'cauri_review',
)
