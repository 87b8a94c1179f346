ui_sources += files(
  'cauri-error-chart.c',
  'cauri-errors-group.c',
  'cauri-game-row.c',
  'cauri-games-page.c',
  'cauri-history-dialog.c',
  'cauri-rows-group.c',
  'cauri-statistics-page.c',
  'cauri-wins-row.c',
)

ui_sources += gnome.compile_resources('cauri-history-resources', 'history.gresource.xml',
  c_name: 'cauri_history',
)
