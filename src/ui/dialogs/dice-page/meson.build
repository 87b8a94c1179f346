ui_sources += files(
  'cauri-check-group.c',
  'cauri-dice-page.c',
  'cauri-report-group.c',
  'cauri-seed-page.c',
  'cauri-throw-chart.c',
  'cauri-thrower-row.c',
  'cauri-throws-page.c',
)

ui_sources += gnome.compile_resources('cauri-dice-page-resources', 'dice-page.gresource.xml',
  c_name: 'cauri_dice_page',
)
