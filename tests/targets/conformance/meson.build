conformance_tests = files('test_conformance.c')
conformance_main = files('main.c')
suites += {'conformance': {'sources': conformance_tests, 'dependencies': conformance_dep}}

# It plays every tile size in one build, so its own copy of the scenes has room for the largest.
run_target('pin-conformance', command: [
  executable('conformance-pins', 'pin.c', conformance_sources,
    c_args: '-DRIG_LARGEST_TILE=256',
    include_directories: private_include,
    dependencies: platcore_dep,
  ),
  meson.project_source_root() / 'lib/conformance',
])

# The one-file form, with no include path into the project. Other settings are in tests/cover.
one_file_args = ['-DONE_FILE', '-I' + meson.project_build_root() / 'lib/onefile']
test('conformance-one-file',
  executable('conformance-one-file', 'main.c', one_file, c_args: one_file_args + strict_args),
  env: test_env,
  suite: 'unit',
)

if not want_consoles
  subdir_done()
endif

clang = find_program('clang')
foreach name, target : {
  'clang': {'cc': [clang, '-O3'], 'run': [find_program('env')]},
  'aarch64': {'cc': [find_program('aarch64-linux-gnu-gcc'), '-O3', '-static'],
              'run': [find_program('qemu-aarch64')]},
  'wasm32': {'cc': [clang, '-O2', '--target=wasm32', '-mbulk-memory', '-nostdlib',
                    '-Wl,--no-entry,--export=main,--allow-undefined'],
             'run': [find_program('node'), files('wasm.js')]},
}
  program = custom_target(
    input: ['main.c', one_file[1], one_file[2]],
    output: 'conformance-' + name,
    command: [target['cc'], '-std=c11', one_file_args, '@INPUT@', '-o', '@OUTPUT@'],
  )
  test('conformance-' + name, target['run'][0],
    args: [target['run'].get(1, []), program],
    suite: 'consoles',
  )
endforeach

# With the default settings, and with those of the Mega Drive's ROM. The guards read a map's cells
# as bytes, which this compiler would merge into words at odd addresses.
foreach name, settings : {'m68000': ['-fno-expensive-optimizations'], 'm68000-small': hill_args}
  program = custom_target(
    input: ['main.c', one_file[1], one_file[2]],
    output: ['conformance-' + name + '.bin', 'conformance-' + name + '.noi'],
    command: [m68000_link, one_file_args, settings],
  )
  test('conformance-' + name, m68000_run, args: program[0], suite: 'consoles', timeout: 300)
endforeach

foreach cpu, compile : arm_compile
  program = custom_target(
    input: [arm_bare[cpu], compile.process('main.c', conformance_sources), arm_core[cpu]],
    output: 'conformance-' + cpu + '.elf',
    command: arm_link[cpu],
  )
  test('conformance-' + cpu, arm_run, args: [cpu, program], suite: 'consoles')
endforeach
