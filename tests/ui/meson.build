subdir('preferences')
subdir('history')
subdir('window')
