subdir('preferences')
subdir('history')
subdir('review')
subdir('window')
