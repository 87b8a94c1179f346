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

if can_fuzz
  executable('fuzz-server', 'fuzz-server.c', '../../src/cli/cauri-server.c',
    build_by_default: false,
    dependencies: host_dep,
    link_args: '-fsanitize=fuzzer',
  )
endif
