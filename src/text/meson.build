text_sources = files(
  'cauri-error.c',
  'cauri-i18n.c',
  'cauri-text.c',
  'cauri-typed.c',
)

text_deps = [gio_dep]
text_dep = declare_dependency(
  link_with: static_library('cauri-text', text_sources,
    include_directories: includes,
    dependencies: text_deps,
  ),
  include_directories: includes,
  dependencies: text_deps,
)
