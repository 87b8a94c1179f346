test('json',
  executable('test-json', 'test-json.c', dependencies: json_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'json',
)
