cli_sources = files(
  'cauri-cli.c',
  'cauri-cmd-arena.c',
  'cauri-cmd-bench.c',
  'cauri-cmd-board.c',
  'cauri-cmd-check.c',
  'cauri-cmd-games.c',
  'cauri-cmd-play.c',
  'cauri-cmd-review.c',
  'cauri-cmd-serve.c',
  'cauri-input.c',
  'cauri-menu.c',
  'cauri-report.c',
  'cauri-saver.c',
  'cauri-server.c',
  'cauri-terminal.c',
  'main.c',
)

cauri_cli = executable('cauri-cli', cli_sources,
  dependencies: host_dep,
  link_args: fast_link_args,
  install: true,
)
