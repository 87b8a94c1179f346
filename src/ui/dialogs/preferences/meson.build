ui_sources += files(
  'cauri-game-page.c',
  'cauri-game-tile.c',
  'cauri-preferences.c',
  'cauri-rule-row.c',
  'cauri-rules-page.c',
  'cauri-seat-row.c',
  'cauri-start-bar.c',
  'cauri-table-page.c',
  'cauri-wrap-layout.c',
)

ui_sources += gnome.compile_resources('cauri-preferences-resources', 'preferences.gresource.xml',
  c_name: 'cauri_preferences',
)
