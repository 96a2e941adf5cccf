# These build the library afresh or inspect it, so they are no part of the runs with sanitizers or
# coverage.
foreach tool : ['cmake', 'git', 'luajit', 'pkg-config']
  find_program(tool)
endforeach
foreach name : ['configured', 'pages'] + (level_dep.found() ? ['installed', 'shared', 'wrap'] : [])
  test(name, find_program(name + '.sh'), suite: 'package', timeout: 900)
endforeach
test('cmake-source', find_program('cmake_source.sh'), args: core_sources,
  suite: 'package', timeout: 900)

if level_dep.found() and not want_shared
  test('circles', find_program('circles.sh'), args: [platcore, platcore_level], suite: 'package')
endif
