# build-aux/make-sounds.py remakes the files.
sound_resources = gnome.compile_resources('cauri-sound-resources', 'sounds.gresource.xml',
  c_name: 'cauri_sound',
)
