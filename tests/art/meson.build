foreach name : ['svg']
  test(name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [art_dep, rsvg_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'art',
  )
endforeach

subdir('pieces')
