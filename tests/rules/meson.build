test('scenarios', find_program('test-scenarios.py'),
  args: [cauri_cli, files('cases.jsonl', 'sample.jsonl.gz')],
  env: test_env, protocol: 'tap', suite: 'rules', timeout: 300,
)
