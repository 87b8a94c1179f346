text_sources = files(
  'cauri-error.c',
  'cauri-i18n.c',
  'cauri-text.c',
  'cauri-typed.c',
)

# The way from the programs to their translations, which holds wherever the prefix is moved.
localedir_from_bindir = []
foreach _folder : get_option('bindir').split('/')
  localedir_from_bindir += '..'
endforeach
localedir_from_bindir = '/'.join(localedir_from_bindir) / get_option('localedir')
localedir_arg = '-DLOCALEDIR_FROM_BINDIR="@0@"'.format(localedir_from_bindir)

text_deps = [gio_dep]
text_dep = declare_dependency(
  link_with: static_library('cauri-text', text_sources,
    c_args: localedir_arg,
    include_directories: includes,
    dependencies: text_deps,
  ),
  include_directories: includes,
  dependencies: text_deps,
)
