subdir('schemas')
subdir('desktop')
subdir('icons')
subdir('sounds')
