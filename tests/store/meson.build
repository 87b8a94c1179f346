store_test_dep = declare_dependency(
  link_with: static_library('store-test-util', 'store-test-util.c',
    dependencies: [history_test_dep, store_dep],
  ),
  include_directories: include_directories('.'),
  dependencies: [history_test_dep, store_dep],
)

foreach name : ['autosave', 'history', 'history-files', 'keeping', 'upgrade']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: store_test_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'store',
    timeout: 300,
  )
endforeach

benchmark('history',
  executable('bench-history', 'bench-history.c', dependencies: store_test_dep),
  timeout: 600,
)
