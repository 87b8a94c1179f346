ai_test_util = static_library('ai-test-util', 'ai-test-util.c', dependencies: ai_dep)

foreach name : ['evaluator', 'greedy', 'honesty', 'match', 'steady', 'survey']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', link_with: ai_test_util, dependencies: ai_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'ai',
    timeout: 300,
  )
endforeach
