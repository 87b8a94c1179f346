# An id of the form io.github.OWNER.NAME says where the project lives.
repository = app_id.split('.')[2] / app_id.split('.')[3]

desktop_values = {
  'APP_ID': app_id,
  'HOMEPAGE': 'https://github.com' / repository,
  'SCREENSHOTS': 'https://raw.githubusercontent.com' / repository / 'main/data/screenshots',
}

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
  translated = i18n.merge_file(
    input: untranslated,
    output: app_id + file['suffix'],
    type: name == 'entry' ? 'desktop' : 'xml',
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: get_option('datadir') / file['to'],
  )
  desktop_files += {name: translated}
endforeach

gnome.post_install(update_desktop_database: true, update_mime_database: true)
