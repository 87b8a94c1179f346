ui_sources += files(
  'cauri-gallery.c',
  'cauri-game-page.c',
  'cauri-game-tile.c',
  'cauri-players-box.c',
  'cauri-preferences.c',
  'cauri-rule-row.c',
  'cauri-rules-page.c',
  'cauri-seat-menus.c',
  'cauri-seat-row.c',
  'cauri-start-bar.c',
  'cauri-table-bar.c',
  'cauri-table-page.c',
  'cauri-terms-box.c',
  'cauri-thumbnails.c',
  'cauri-wrap-layout.c',
)

ui_sources += gnome.compile_resources('cauri-preferences-resources', 'preferences.gresource.xml',
  c_name: 'cauri_preferences',
)
