# These share one keyboard and one pointer, so they run one at a time.
window_test_env = test_env
window_test_env.set('CAURI_BUILD_DIR', meson.project_build_root())
window_test_env.set('GSETTINGS_SCHEMA_DIR', schema_dir)
window_test_env.set('PYTHONDONTWRITEBYTECODE', '1')

foreach name : ['playing', 'leaving']
  test(name, find_program('test-' + name + '.py'),
    depends: [cauri, cauri_cli, compiled_schemas],
    env: window_test_env,
    is_parallel: false,
    protocol: 'tap',
    suite: 'ui',
    timeout: 300,
  )
endforeach
