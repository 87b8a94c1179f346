foreach name : ['fairness', 'review', 'statistics']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_util_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'review',
    timeout: 300,
  )
endforeach

foreach name : ['coach', 'grades']
  benchmark(name,
    executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: test_util_dep),
    timeout: 1800,
  )
endforeach
