foreach name : ['advice', 'aim', 'log']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_util_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'table',
    timeout: 300,
  )
endforeach
