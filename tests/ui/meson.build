subdir('preferences')
