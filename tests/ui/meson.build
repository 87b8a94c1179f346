# A test that needs the keyboard, the pointer or an active window gets a desktop of its own.
headless = find_program(meson.project_source_root() / 'build-aux' / 'headless')

subdir('preferences')
subdir('history')
subdir('review')
subdir('window')
