subdir('preferences')
subdir('window')
