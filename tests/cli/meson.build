cli_test_util = static_library('cli-test-util', 'cli-test-util.c', dependencies: test_util_dep)

foreach name : ['commands', 'language', 'review', 'serve', 'terminal']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      dependencies: test_util_dep,
      link_with: cli_test_util,
    ),
    depends: [cauri_cli, catalogues],
    env: test_env,
    protocol: 'tap',
    suite: 'cli',
    timeout: 300,
  )
endforeach

test('saving', find_program('test-saving.py'),
  args: cauri_cli,
  env: test_env,
  protocol: 'tap',
  suite: 'cli',
  timeout: 300,
)

test('fuzz-server',
  executable('fuzz-server', 'fuzz-server.c', '../../src/cli/cauri-server.c',
    dependencies: [host_dep, fuzzer_dep],
  ),
  args: ['-runs=0', meson.current_source_dir() / 'samples'],
  env: test_env,
  suite: 'cli',
  timeout: 120,
)
