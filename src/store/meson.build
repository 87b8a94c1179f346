store_lib = static_library('cauri-store',
  'cauri-archive.c',
  'cauri-autosave.c',
  'cauri-folder.c',
  'cauri-history-rating.c',
  'cauri-history.c',
  'cauri-index-file.c',
  'cauri-index.c',
  'cauri-queue.c',
  'cauri-store.c',
  dependencies: host_dep,
)
store_dep = declare_dependency(link_with: store_lib, dependencies: host_dep)
