model_sources = files(
  'cauri-dice.c',
  'cauri-error.c',
  'cauri-game-jump.c',
  'cauri-game.c',
  'cauri-hindsight.c',
  'cauri-i18n.c',
  'cauri-json-check.c',
  'cauri-json.c',
  'cauri-log.c',
  'cauri-record-file.c',
  'cauri-record-past.c',
  'cauri-record-read.c',
  'cauri-record-write.c',
  'cauri-record.c',
  'cauri-setup.c',
  'cauri-start.c',
  'cauri-step.c',
  'cauri-tally.c',
  'cauri-text.c',
  'cauri-think.c',
  'cauri-typed.c',
  'cauri-words-event.c',
  'cauri-words-move.c',
  'cauri-words-reason.c',
  'cauri-words.c',
)

subdir('coach')
subdir('history')

# The way from the programs to their translations, which holds wherever the prefix is moved.
localedir_from_bindir = []
foreach _folder : get_option('bindir').split('/')
  localedir_from_bindir += '..'
endforeach
localedir_from_bindir = '/'.join(localedir_from_bindir) / get_option('localedir')
localedir_arg = '-DLOCALEDIR_FROM_BINDIR="@0@"'.format(localedir_from_bindir)

model_deps = [engine_dep, ai_dep, gio_dep, json_dep, math_dep]
model_lib = static_library('cauri-model', model_sources,
  c_args: localedir_arg,
  include_directories: includes,
  dependencies: model_deps,
)
model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: includes,
  dependencies: model_deps,
)
