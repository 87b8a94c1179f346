ui_sources += files(
  'cauri-guest-row.c',
  'cauri-invite-dialog.c',
  'cauri-lobby-page.c',
  'cauri-network-page.c',
  'cauri-qr-code.c',
)

ui_sources += gnome.compile_resources('cauri-invite-resources', 'invite.gresource.xml',
  c_name: 'cauri_invite',
)
