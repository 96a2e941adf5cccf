# These build the library afresh or inspect it, so they are no part of the runs with sanitizers or
# coverage.
foreach tool : ['cmake', 'git', 'pkg-config']
  find_program(tool)
endforeach
foreach name : ['configured', 'pages'] + (level_dep.found() ? ['installed', 'wrap'] : [])
  test(name, find_program(name + '.sh'), suite: 'package', timeout: 900)
endforeach

if level_dep.found()
  test('circles', find_program('circles.sh'), args: [platcore, platcore_level], suite: 'package')
endif
