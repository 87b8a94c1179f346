model_test_dep = declare_dependency(
  link_with: static_library('model-test-util', 'model-test-util.c', dependencies: model_dep),
  include_directories: include_directories('.'),
  dependencies: model_dep,
)

foreach name : ['dice', 'game', 'log', 'record', 'record-file', 'setup', 'undo', 'words']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: model_test_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'model',
    timeout: 300,
  )
endforeach

foreach name : ['limits', 'record']
  benchmark(name,
    executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: model_test_dep),
    timeout: 300,
  )
endforeach

if can_fuzz
  executable('fuzz-record', 'fuzz-record.c',
    build_by_default: false,
    dependencies: model_test_dep,
    link_args: '-fsanitize=fuzzer',
  )
endif

subdir('history')
subdir('coach')
