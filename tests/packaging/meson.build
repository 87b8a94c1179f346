# The validators are looked for when the tests run, so that the game builds without them.
test_packaging = find_program('test-packaging.py')

test('packaging', test_packaging,
  args: [app_id, meson.project_version(),
         desktop_files['entry'], desktop_files['metainfo'], desktop_files['mime']],
  env: test_env, protocol: 'tap', suite: 'packaging',
)

test('flatpak-build', find_program('test-flatpak-build.py'),
  env: test_env, protocol: 'tap', suite: 'packaging',
)

test('checks', find_program('test-checks.py'),
  env: test_env, protocol: 'tap', suite: 'packaging', timeout: 120,
)
