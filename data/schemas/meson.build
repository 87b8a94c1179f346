schema = configure_file(
  input: 'cauri.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: {'APP_ID': app_id, 'APP_PATH': '/' + app_id.replace('.', '/') + '/'},
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# For running from the build folder. gnome.compile_schemas() reads only the source folder.
schema_dir = meson.current_build_dir()
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', schema_dir],
  build_by_default: true,
)

gnome.post_install(glib_compile_schemas: true)
