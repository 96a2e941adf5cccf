criterion_dep = dependency('criterion')

# Criterion passes a test that has a sanitizer finding unless the finding stops it.
test_env = environment({
  'ASAN_OPTIONS': 'abort_on_error=1',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

subdir('support')

# A folder adds `name: {'sources': ..., 'dependencies': ..., 'c_args': ...}` for a Criterion program.
suites = {}
foreach folder : ['base', 'tilemap', 'body', 'control', 'camera', 'scroll', 'backend', 'rle',
                  'world', 'crowd', 'route', 'spawner', 'state',
                  'setup', 'level', 'import', 'platmap', 'manual', 'web',
                  'platplay', 'games', 'caves', 'package', 'targets', 'cover', 'fuzz', 'bench']
  subdir(folder)
endforeach

foreach name, suite : suites
  program = executable('test-' + name, suite['sources'],
    c_args: suite.get('c_args', []),
    dependencies: [criterion_dep, support_dep, suite.get('dependencies', [])],
  )
  test(name, program, env: test_env, suite: 'unit', timeout: 300)
endforeach
