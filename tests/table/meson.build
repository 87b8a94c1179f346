foreach name : ['advice', 'aim', 'exercise', 'handling', 'log']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_util_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'table',
    timeout: 300,
  )
endforeach

test('moments',
  executable('test-moments', 'test-moments.c', 'waiting.c', dependencies: test_util_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'table',
  timeout: 300,
)
executable('bench-waiting', 'bench-waiting.c', 'waiting.c',
  build_by_default: false,
  dependencies: test_util_dep,
)
