ui_sources += files(
  'cauri-resources.c',
)

ui_sources += gnome.compile_resources('cauri-dialogs-resources', 'dialogs.gresource.xml',
  c_name: 'cauri_dialogs',
)

subdir('dice-page')
subdir('history')
subdir('invite')
subdir('preferences')
subdir('review')
subdir('rule-book')
