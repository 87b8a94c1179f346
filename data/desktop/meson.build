# An id of the form io.github.OWNER.NAME says where the project lives.
repository = app_id.split('.')[2] / app_id.split('.')[3]

# In full, because a desktop hides an entry whose program is not on its PATH. It is escaped as an
# Exec line wants, and quoted only if it must be, since Flatpak and xdg-open misread quotes.
program = (get_option('prefix') / get_option('bindir') / 'cauri').replace('%', '%%')
needs_quotes = false
foreach reserved : [' ', '\'', '"', '`', '\\', '$', '<', '>', '~', '|', '&', ';', '*', '?', '#', '(', ')']
  needs_quotes = needs_quotes or reserved in program
endforeach
foreach special : ['\\', '"', '`', '$']
  program = program.replace(special, '\\' + special)
endforeach
program = (needs_quotes ? '"@0@"' : '@0@').format(program.replace('\\', '\\\\'))

desktop_values = {
  'APP_ID': app_id,
  'DEVELOPER_ID': 'io.github.' + app_id.split('.')[2].to_lower(),
  'PROGRAM': program,
  'HOMEPAGE': 'https://github.com' / repository,
  'SCREENSHOTS': 'https://raw.githubusercontent.com' / repository / 'main/data/screenshots',
}

po_dir = meson.project_source_root() / 'po'
po_files = files(po_dir / 'LINGUAS')
foreach language : import('fs').read(po_dir / 'LINGUAS').split()
  po_files += files(po_dir / language + '.po')
endforeach

msgfmt = find_program('msgfmt')

desktop_files = {}
foreach name, file : {
  'entry': {'from': 'cauri.desktop', 'suffix': '.desktop', 'to': 'applications'},
  'metainfo': {'from': 'cauri.metainfo.xml', 'suffix': '.metainfo.xml', 'to': 'metainfo'},
  'mime': {'from': 'cauri-mime.xml', 'suffix': '.xml', 'to': 'mime/packages'},
}
  untranslated = configure_file(
    input: file['from'] + '.in.in',
    output: file['from'] + '.in',
    configuration: desktop_values,
  )
  # i18n.merge_file() would not run again when a translation changes.
  translated = custom_target(
    input: untranslated,
    output: app_id + file['suffix'],
    command: [msgfmt, name == 'entry' ? '--desktop' : '--xml',
              '--template', '@INPUT@', '-d', po_dir, '-o', '@OUTPUT@'],
    depend_files: po_files,
    install: true,
    install_dir: get_option('datadir') / file['to'],
  )
  desktop_files += {name: translated}
endforeach

gnome.post_install(update_desktop_database: true, update_mime_database: true)
