test_util_sources = files(
  'coach-test-util.c',
  'game-test-util.c',
  'history-test-util.c',
  'workers.c',
)

test_util_dep = declare_dependency(
  link_with: static_library('test-util', test_util_sources, dependencies: host_dep),
  include_directories: include_directories('.'),
  dependencies: host_dep,
)
