foreach name : ['pieces', 'cards', 'faces']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', 'picture.c', dependencies: [art_dep, rsvg_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'art',
    timeout: 120,
  )
endforeach
