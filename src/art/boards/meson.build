board_data = art_data / 'boards'

art_sources += files(
  'cauri-board-ludo.c',
  'cauri-board-pachisi.c',
  'cauri-board-parchis.c',
  'cauri-board-shish-besh.c',
  'cauri-board-wood.c',
  'cauri-canvas.c',
)
art_sources += gnome.compile_resources('cauri-board-resources',
  board_data / 'boards.gresource.xml',
  source_dir: board_data,
  c_name: 'cauri_board',
)
