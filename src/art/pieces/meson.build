piece_data = art_data / 'pieces'

art_sources += files(
  'cauri-card-art.c',
  'cauri-card-field.c',
  'cauri-drawing.c',
  'cauri-piece-art.c',
)
art_sources += gnome.compile_resources('cauri-piece-resources',
  piece_data / 'pieces.gresource.xml',
  source_dir: piece_data,
  c_name: 'cauri_piece',
)
