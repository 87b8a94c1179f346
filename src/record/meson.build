record_sources = files(
  'cauri-dice.c',
  'cauri-help.c',
  'cauri-line.c',
  'cauri-proof.c',
  'cauri-record-file.c',
  'cauri-record-json.c',
  'cauri-record-past.c',
  'cauri-record-read.c',
  'cauri-record-scan.c',
  'cauri-record-write.c',
  'cauri-record.c',
  'cauri-secrecy.c',
  'cauri-start.c',
  'cauri-step.c',
)

record_deps = [setup_dep, json_dep]
record_dep = declare_dependency(
  link_with: static_library('cauri-record', record_sources,
    include_directories: includes,
    dependencies: record_deps,
  ),
  include_directories: includes,
  dependencies: record_deps,
)
