store_test_dep = declare_dependency(
  link_with: static_library('store-test-util', 'store-test-util.c',
    dependencies: [test_util_dep, store_dep],
  ),
  include_directories: include_directories('.'),
  dependencies: [test_util_dep, store_dep],
)

under_tsan = get_option('b_sanitize') == 'thread'
tsan_args = []

foreach function : [
  'atomic_rc_box_release',
  'hash_table_add', 'hash_table_contains', 'hash_table_get_keys', 'hash_table_insert',
  'hash_table_lookup', 'hash_table_remove', 'hash_table_remove_all', 'hash_table_size',
  'task_new', 'task_return_boolean', 'task_return_error', 'task_return_pointer',
  'task_run_in_thread', 'thread_pool_free', 'thread_pool_new', 'thread_pool_push',
]
  tsan_args += '-Wl,--wrap=g_' + function
endforeach

tsan_dep = under_tsan ? declare_dependency(sources: 'tsan-glib.c', link_args: tsan_args) : []

foreach name : ['autosave', 'history', 'history-files', 'keeping', 'upgrade']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [store_test_dep, tsan_dep]),
    env: test_env,
    protocol: 'tap',
    suite: under_tsan ? 'threads' : 'store',
    timeout: 300,
  )
endforeach

benchmark('history',
  executable('bench-history', 'bench-history.c', dependencies: store_test_dep),
  timeout: 600,
)
