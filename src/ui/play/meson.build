ui_sources += files(
  'cauri-chooser.c',
  'cauri-pace.c',
  'cauri-prompt.c',
  'cauri-sounds.c',
  'cauri-speaker.c',
)
