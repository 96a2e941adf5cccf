m68000_gcc = find_program('m68k-linux-gnu-gcc')
m68000_objcopy = find_program('m68k-linux-gnu-objcopy')

# This compiler is meant for later CPUs, and would merge byte stores into words at odd addresses.
m68000_args = cross_gcc_args + ['-m68000', '-fno-store-merging', '-ffreestanding', '-fno-pic',
                                '-nostdlib', '-static', '-Wl,--gc-sections,--build-id=none']
m68000_runtime = files('runtime.c')

m68000_symbols = [find_program('symbols.sh'), '@INPUT@', '@OUTPUT@']

md_args = m68000_args + hill_args
md_compile = generator(m68000_gcc,
  arguments: md_args + ['@EXTRA_ARGS@', '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@',
                        '-o', '@OUTPUT@'],
  output: '@PLAINNAME@.o',
  depfile: '@PLAINNAME@.d',
  depends: hill_headers,
)
md_core = custom_target(
  input: md_compile.process(core_sources, m68000_runtime, extra_args: '-Wno-sign-conversion'),
  output: 'libplatcore.a',
  command: ['sh', '-c', 'rm -f "$2" && "$0" "$@"', find_program('m68k-linux-gnu-ar'), 'rcs',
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
    custom_target(input: elf, output: level + '.noi', command: m68000_symbols),
  ]}
endforeach
