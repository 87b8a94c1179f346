# The files are named for the project and installed under the app id, so that it is written once.
foreach kind, suffix : { 'scalable': '.svg', 'symbolic': '-symbolic.svg' }
  folder = 'hicolor' / kind / 'apps'
  install_data(folder / 'cauri' + suffix,
    rename: app_id + suffix,
    install_dir: get_option('datadir') / 'icons' / folder,
  )
endforeach

gnome.post_install(gtk_update_icon_cache: true)
