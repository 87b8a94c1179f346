ui_sources += files(
  'cauri-card-drag.c',
  'cauri-files.c',
  'cauri-guest-bar.c',
  'cauri-shortcuts.c',
  'cauri-sounds.c',
  'cauri-speaker.c',
  'cauri-speed-button.c',
  'cauri-split-layout.c',
  'cauri-window-actions.c',
  'cauri-window-size.c',
  'cauri-window.c',
)
