catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]

translations = find_program(meson.project_source_root() / 'build-aux' / 'translations')

test('lists', translations, args: 'check-lists', suite: 'po')
foreach language : import('fs').read('LINGUAS').split()
  test(language, translations, args: ['check', language], suite: 'po')
endforeach
