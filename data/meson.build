subdir('schemas')
subdir('desktop')
