net_test_dep = declare_dependency(
  link_with: static_library('net-test-util', 'net-test-util.c',
    dependencies: [test_util_dep, net_dep],
  ),
  include_directories: include_directories('.'),
  dependencies: [test_util_dep, net_dep],
)

foreach name : ['invitation', 'screen', 'seating', 'secrets']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: net_test_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'net',
    timeout: 300,
  )
endforeach

foreach name : ['hosting', 'page']
  test(name, find_program('test-@0@.py'.format(name)),
    args: cauri_cli,
    env: test_env,
    protocol: 'tap',
    suite: 'net',
    timeout: 300,
  )
endforeach

benchmark('guests', find_program('bench-guests.py'), args: cauri_cli, timeout: 600)

test('fuzz-request',
  executable('fuzz-request', 'fuzz-request.c', dependencies: [net_test_dep, fuzzer_dep]),
  args: ['-runs=0', meson.current_source_dir() / 'samples'],
  env: test_env,
  suite: 'net',
  timeout: 120,
)
