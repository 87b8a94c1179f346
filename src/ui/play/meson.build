ui_sources += files(
  'cauri-aim.c',
  'cauri-chooser-early.c',
  'cauri-chooser-place.c',
  'cauri-chooser-preview.c',
  'cauri-chooser-question.c',
  'cauri-chooser.c',
  'cauri-coach.c',
  'cauri-lookout.c',
  'cauri-pace.c',
  'cauri-prompt.c',
  'cauri-sounds.c',
  'cauri-speaker.c',
)
