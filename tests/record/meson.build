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

if can_fuzz
  executable('fuzz-record', 'fuzz-record.c',
    build_by_default: false,
    dependencies: test_util_dep,
    link_args: '-fsanitize=fuzzer',
  )
endif
