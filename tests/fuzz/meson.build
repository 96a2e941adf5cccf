if not level_dep.found()
  assert(not get_option('fuzz').enabled(), 'The fuzzers need the level archive')
  subdir_done()
endif

fuzz_sources = bundle_source + files('targets.c', '../state/game.c', '../state/mutants.c')
fuzz_args = ['-D_POSIX_C_SOURCE=200809L']

test('fuzz seeds',
  executable('fuzz-replay', 'replay.c', fuzz_sources,
    c_args: fuzz_args,
    include_directories: support_include,
    dependencies: level_dep,
  ),
  args: meson.current_source_dir() / 'seeds',
  env: test_env,
  suite: 'unit',
)

if not get_option('fuzz').enabled()
  subdir_done()
endif
assert(cc.get_id() == 'clang', 'The fuzzers need clang: set CC=clang')

sanitize = ['-fsanitize=fuzzer,address,undefined', '-fno-sanitize-recover=all', '-g']
instrumented = static_library('instrumented', core_sources, level_sources, fuzz_sources,
  c_args: config_args + fuzz_args + sanitize + '-DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION',
  include_directories: [public_include, private_include, level_include, support_include],
  dependencies: level_libraries,
)
foreach ending : ['tmx', 'tmj', 'ldtk', 'world', 'classes',
                  'txt', 'csv', 'hex', 'plm', 'pls', 'keys', 'rle', 'png']
  executable('fuzz-' + ending, 'libfuzzer.c',
    c_args: sanitize + '-DFUZZ_NAME="level.@0@"'.format(ending),
    include_directories: support_include,
    link_with: instrumented,
    link_args: sanitize,
  )
endforeach
