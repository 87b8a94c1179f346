cli_sources = files(
  'cauri-cli.c',
  'cauri-cmd-serve.c',
  'cauri-server.c',
  'main.c',
)

cauri_cli = executable('cauri-cli', cli_sources,
  dependencies: [model_dep, art_dep],
  install: true,
)
