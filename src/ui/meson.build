ui_sources = []

subdir('common')
subdir('preferences')
subdir('rule-book')

ui_deps = [get_variable('model_dep', []), art_dep, gtk_dep, adwaita_dep, rsvg_dep, math_dep]
ui_lib = static_library('cauri-ui', ui_sources,
  include_directories: includes,
  dependencies: ui_deps,
)
# Whole, because nothing refers to the code that registers the resources.
ui_dep = declare_dependency(
  link_whole: ui_lib,
  include_directories: includes,
  dependencies: ui_deps,
)
