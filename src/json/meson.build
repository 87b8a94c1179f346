json_sources = files(
  'cauri-json-state.c',
  'cauri-json.c',
)

json_deps = [engine_dep, text_dep, jansson_dep]
json_dep = declare_dependency(
  link_with: static_library('cauri-json', json_sources,
    include_directories: includes,
    dependencies: json_deps,
  ),
  include_directories: includes,
  dependencies: json_deps,
)
