history_test_dep = declare_dependency(
  link_with: static_library('history-test-util', 'history-test-util.c', dependencies: model_test_dep),
  include_directories: include_directories('.'),
  dependencies: model_test_dep,
)

foreach name : ['fairness', 'proof']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: history_test_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'model',
    timeout: 300,
  )
endforeach
