foreach name : ['fairness', 'review', 'statistics']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_util_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'review',
    timeout: 300,
  )
endforeach

foreach name : ['coach', 'hints', 'levels']
  benchmark(name,
    executable('bench-' + name, 'bench-@0@.c'.format(name),
      dependencies: test_util_dep,
      link_args: fast_link_args,
      build_by_default: false,
    ),
    timeout: 1800,
  )
endforeach
