ai_test_util = static_library('ai-test-util', 'ai-test-util.c', dependencies: ai_dep)

# ThreadSanitizer slows these tests thirty times, so it gets a case of each kind of shared work.
threaded_cases = {
  'honesty': ['/honesty/threads/parchis', '/honesty/threads/keezbord'],
  'match': ['/match/threads', '/match/luck/cards'],
}

foreach name : [
  'evaluator', 'greedy', 'honesty', 'house-rules', 'match', 'net', 'new-games', 'steady', 'tactics',
]
  program = executable('test-' + name, 'test-' + name + '.c',
    link_with: ai_test_util,
    dependencies: ai_dep,
  )
  test(name, program, env: test_env, protocol: 'tap', suite: 'ai', timeout: 300)

  foreach case : get_option('b_sanitize') == 'thread' ? threaded_cases.get(name, []) : []
    test(case, program,
      args: ['-p', case],
      env: test_env,
      protocol: 'tap',
      suite: 'threads',
      timeout: 300,
    )
  endforeach
endforeach

foreach name : ['analysis', 'contrast', 'danger']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_util_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'ai',
    timeout: 300,
  )
endforeach
