test_env = environment(uninstalled_env + {
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
})

subdir('util')
subdir('engine')
subdir('ai')
subdir('json')
subdir('setup')
subdir('words')
subdir('table')
subdir('record')
subdir('review')
subdir('host')
subdir('store')
subdir('art')
subdir('ui')
subdir('cli')
subdir('net')
subdir('rules')
subdir('packaging')
