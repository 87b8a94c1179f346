foreach name : ['dice', 'proof', 'record-file', 'record']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_util_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'record',
    timeout: 300,
  )
endforeach

foreach name : ['limits', 'record']
  benchmark(name,
    executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: test_util_dep),
    timeout: 1800,
  )
endforeach

test('fuzz-record',
  executable('fuzz-record', 'fuzz-record.c',
    dependencies: [test_util_dep, fuzzer_dep],
  ),
  args: ['-runs=0', meson.current_source_dir() / 'samples'],
  env: test_env,
  suite: 'record',
  timeout: 120,
)
