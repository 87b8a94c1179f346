art_sources += files(
  'cauri-card-art.c',
  'cauri-card-field.c',
  'cauri-drawing.c',
  'cauri-face-art.c',
  'cauri-ornament-art.c',
  'cauri-piece-art.c',
)
art_sources += gnome.compile_resources('cauri-piece-resources',
  art_data / 'pieces.gresource.xml',
  source_dir: art_data,
  c_name: 'cauri_piece',
)
