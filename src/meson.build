# Each layer is a target of its own, and links only those before it.
subdir('engine')
subdir('ai')
subdir('model')
subdir('store')
subdir('art')
subdir('ui')
subdir('cli')
