foreach name : ['lineup', 'score', 'setup']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_util_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'setup',
    timeout: 300,
  )
endforeach
