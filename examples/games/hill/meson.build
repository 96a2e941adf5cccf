if not games_dep.found()
  subdir_done()
endif

# Freestanding: the Game Boy and Mega Drive ports compile these too, with these settings.
hill_sources = files('hill_sprites.c', 'hill_start.c', 'hill_step.c')
hill_args = ['-DPLAT_WITH_ALL=0', '-DPLAT_COORD_BITS=16', '-DPLAT_TILE_BITS=8',
                 '-DPLAT_TILE_SIZE=8', '-DPLAT_WITH_SHAPES=1', '-DPLAT_WITH_MASKS=0',
                 '-DPLAT_WITH_TRAITS=1', '-DPLAT_WITH_ASSISTS=1', '-DPLAT_WITH_INERTIA=1',
                 '-DPLAT_WITH_WORLD=1', '-DPLAT_WITH_PATHS=0', '-DPLAT_WITH_CHECKS=0']
hill_args += ['-I' + meson.current_source_dir(), '-I' + meson.current_build_dir()]

# Tune for speed only on the first level, so that the second gives fair figures.
hill_levels = ['downs', 'crags']

# hill_data['downs_gameboy'] is downs_gameboy.c and its header, whose names begin with `level_`.
hill_data = {}
hill_headers = []
foreach stem, how : {
  'downs': {'map': 'downs', 'args': ['--name', 'level']},
  'crags': {'map': 'crags', 'args': ['--name', 'level']},
  'far': {'map': 'downs', 'args': ['--name', 'far', '--layer', 'Mountains']},
  'art': {'map': 'sprites', 'args': ['--name', 'art']},
}
  foreach format : ['4bit', 'gameboy', 'megadrive']
    name = stem + '_' + format
    converted = []
    foreach kind : ['c', 'h']
      converted += custom_target(
        input: 'levels' / how['map'] + '.tmx',
        output: name + '.' + kind,
        depend_files: ['levels/tiles.tsx', 'levels/tiles.png', 'levels/sprites.png'],
        command: [platmap, 'convert', '@INPUT@', '--to', kind, '-o', '@OUTPUT@', how['args'],
                  '--graphics', format, '--codec', 'none',
                  '--omit', 'project,details,properties,names'],
      )
    endforeach
    hill_data += {name: converted}
    hill_headers += converted[1]
  endforeach
endforeach

# The game on a PC, for each level.
hill_pc_deps = {}
foreach level : hill_levels
  hill_pc_deps += {level: declare_dependency(
    sources: [hill_sources, files('hill_paint.c'), hill_data[level + '_4bit'],
              hill_data['far_4bit'], hill_data['art_4bit']],
    compile_args: '-DHILL_LEVEL="@0@_4bit.h"'.format(level),
    include_directories: '.',
    dependencies: platcore_dep,
  )}
endforeach

if desktop_dep.found()
  executable('hill', 'main.c',
    c_args: strict_args,
    dependencies: [hill_pc_deps['downs'], desktop_dep],
  )
endif
