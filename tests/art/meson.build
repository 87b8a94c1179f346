foreach name : ['board-art', 'contrast', 'layout', 'style', 'svg']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', 'boards.c', 'pieces/picture.c',
      dependencies: [art_dep, rsvg_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'art',
    timeout: 120,
  )
endforeach

subdir('pieces')
