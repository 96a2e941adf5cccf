gb_args = ['-msm83', '-DNDEBUG', '-DHILL_GAME_BOY', '-DPLAT_WITH_CRATES=0'] + sdcc_args + hill_args
gb_files = ['@OUTPUT@', '@INPUT@', '-Wp-MD,@DEPFILE@,-MT,@OUTPUT@', '@EXTRA_ARGS@']
gb_names = {'output': '@BASENAME@.tar', 'depfile': '@BASENAME@.d'}
gb_compile = generator(sdcc_archive,
  arguments: gb_files + gb_args,
  depends: sdcc_split,
  kwargs: gb_names,
)
gb_compile_game = generator(sdcc_archive,
  arguments: gb_files + gb_args,
  depends: [sdcc_split, hill_headers],
  kwargs: gb_names,
)
gb_assemble = generator(find_program('sdasgb'),
  arguments: ['-g', '-o', '@OUTPUT@', '@INPUT@'],
  output: '@BASENAME@.rel',
)

# SDCC is slow, so it is spared the modules that take it longest and that the game does not use.
gb_core_sources = []
foreach source : core_sources
  gb_core_sources += source in route_sources + crowd_sources ? [] : source
endforeach
gb_core = custom_target(
  input: gb_compile.process(gb_core_sources,
    preserve_path_from: meson.project_source_root() / 'lib'),
  output: 'platcore.tar',
  command: [sdcc_archive, '@OUTPUT@', '@INPUT@'],
)

sdcc_banks = files('../../../lib/sdcc/banks.sh', '../../../lib/sdcc/banks.awk',
                   '../../../lib/sdcc/banks.s')

# Each is the ROM, its symbols, and the list of what is in each bank.
gb_roms = {}
foreach level : hill_levels
  game = custom_target(
    input: [gb_compile_game.process('gb.c', hill_sources,
              extra_args: '-DHILL_LEVEL="@0@_gameboy.h"'.format(level)),
            hill_data[level + '_gameboy'][0], hill_data['art_gameboy'][0], gb_core],
    output: level + '.tar',
    command: [sdcc_archive, '@OUTPUT@', '@INPUT@', gb_args],
  )
  gb_roms += {level: custom_target(
    input: ['order.txt', gb_assemble.process('start.s', 'tile_queue.s'), game],
    output: [level + '.gb', level + '.noi', level + '.banks'],
    command: [find_program('link.sh'), sdcc_banks[0], '@OUTPUT0@', '@INPUT@'],
    depend_files: sdcc_banks,
    build_by_default: true,
  )}
endforeach
