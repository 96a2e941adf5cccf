m68000_gcc = find_program('m68k-linux-gnu-gcc')
m68000_objcopy = find_program('m68k-linux-gnu-objcopy')

m68000_args = cross_gcc_args + ['-m68000', '-ffreestanding', '-fno-pic', '-nostdlib', '-static',
                                '-Wl,--gc-sections,--build-id=none', '-Wno-conversion']
# This compiler is meant for later CPUs, which can reach a word at an odd address. It makes such
# words when it merges byte stores, and when it trims the clearing of a struct.
m68000_args += ['-fno-store-merging', '-fno-tree-dse']
m68000_runtime = files('runtime.c')

m68000_symbols = find_program('symbols.sh')

md_args = m68000_args + hill_args + ['-flto', '-flto-partition=one']
md_compile = generator(m68000_gcc,
  arguments: md_args + ['@EXTRA_ARGS@', '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@',
                        '-o', '@OUTPUT@'],
  output: '@PLAINNAME@.o',
  depfile: '@PLAINNAME@.d',
  depends: hill_headers,
)
md_core = custom_target(
  input: [md_compile.process(core_sources),
          md_compile.process(m68000_runtime, extra_args: '-fno-lto')],
  output: 'libplatcore.a',
  command: ['sh', '-c', 'rm -f "$2" && "$0" "$@"', find_program('m68k-linux-gnu-gcc-ar'), 'rcs',
            '@OUTPUT@', '@INPUT@'],
)

# Each is the ROM and its symbols.
md_roms = {}
foreach level : hill_levels
  elf = custom_target(
    input: ['md.ld', 'start.s',
            md_compile.process('md.c', hill_sources,
              extra_args: '-DHILL_LEVEL="@0@_megadrive.h"'.format(level)),
            hill_data[level + '_megadrive'][0], hill_data['far_megadrive'][0],
            hill_data['art_megadrive'][0], md_core],
    output: level + '.elf',
    command: [m68000_gcc, md_args, '-o', '@OUTPUT@', '-T', '@INPUT@', '-lgcc'],
  )
  md_roms += {level: [
    custom_target(
      input: elf,
      output: level + '.md',
      command: [m68000_objcopy, '-O', 'binary', '--pad-to', '0x20000', '@INPUT@', '@OUTPUT@'],
      build_by_default: true,
    ),
    custom_target(input: elf, output: level + '.noi',
                  command: [m68000_symbols, '@INPUT@', '@OUTPUT@']),
  ]}
endforeach
