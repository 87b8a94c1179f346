coach_test_dep = declare_dependency(
  link_with: static_library('coach-test-util', 'coach-test-util.c', dependencies: model_test_dep),
  include_directories: include_directories('.'),
  dependencies: model_test_dep,
)

foreach name : ['advice', 'danger', 'motive', 'review']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: coach_test_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'model',
    timeout: 300,
  )
endforeach

foreach name : ['coach', 'grades']
  benchmark(name,
    executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: coach_test_dep),
    timeout: 1800,
  )
endforeach
