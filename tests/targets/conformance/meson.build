suites += {'conformance': {
  'sources': files('test_conformance.c'),
  'dependencies': conformance_dep,
}}

run_target('pin-conformance', command: [
  executable('conformance-pins', 'pin.c', dependencies: conformance_dep),
  meson.project_source_root() / 'lib/conformance/pins.h',
])

# The one-file form, with no include path into the project, in each width and with no switches.
one_file_args = ['-DONE_FILE', '-I' + meson.project_build_root() / 'lib/onefile']
foreach name, settings : {
  'one-file': [],
  'narrow': ['-DPLAT_COORD_BITS=16', '-DPLAT_TILE_BITS=8'],
  'tiny': ['-DPLAT_WITH_ALL=0', '-DPLAT_TILE_SIZE=8'],
}
  test('conformance-' + name,
    executable('conformance-' + name, 'main.c', one_file,
      c_args: one_file_args + settings + strict_args,
    ),
    env: test_env,
    suite: 'unit',
  )
endforeach

if not want_consoles
  subdir_done()
endif

clang = find_program('clang')
foreach name, target : {
  'clang': {'cc': [clang, '-O3'], 'run': [find_program('env')]},
  'm68k': {'cc': [find_program('m68k-linux-gnu-gcc'), '-O2', '-m68000', '-static'],
           'run': [find_program('qemu-m68k')]},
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

foreach cpu, compile : arm_compile
  program = custom_target(
    input: [arm_bare[cpu], compile.process('main.c', conformance_sources), arm_core[cpu]],
    output: 'conformance-' + cpu + '.elf',
    command: arm_link[cpu],
  )
  test('conformance-' + cpu, arm_run, args: [cpu, program], suite: 'consoles')
endforeach

# The library and all the scenes are more than 64 KB of Z80 code, so each program has a few.
# The route finder with every feature is too large on its own.
foreach config, groups : {
  'full': [['tilemap', 'casts', 'body', 'terrain'], ['control', 'inertia', 'assists'],
           ['camera', 'effects', 'scroll', 'blocks', 'wrapbg', 'fb96'], ['nibble', 'rows'], ['world'],
           ['pairs'], ['crowd']],
  'tiny': [['tilemap', 'casts', 'body', 'control'], ['camera', 'scroll', 'wrapbg', 'fb96'],
           ['route']],
}
  archive = custom_target(
    input: z80_archive[config].process(conformance_sources),
    output: 'conformance-z80-' + config + '.lib',
    command: z80_merge,
  )
  foreach scenes : groups
    name = '-'.join(['conformance-z80', config, scenes[0]])
    list = '-DSCENES=&plat_conformance_' + ',&plat_conformance_'.join(scenes)
    program = custom_target(
      input: [z80_bare_start, z80_compile[config].process('main.c', extra_args: list), archive,
              z80_core[config]],
      output: [name + '.bin', name + '.noi'],
      command: z80_bare_link,
    )
    test(name, z80_run, args: program[0], suite: 'consoles', timeout: 300)
  endforeach
endforeach
