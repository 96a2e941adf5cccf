# What a hero's frame costs on small CPUs, feature by feature: see hero.c. The target `hero-costs`
# prints a line for each: its mean and worst cost, and the bytes of the program with its level.

# Each of these adds to the one before.
hero_settings = ['-DPLAT_WITH_ALL=0', '-DPLAT_WITH_CHECKS=0', '-DPLAT_TILE_SIZE=8',
                 '-DPLAT_COORD_BITS=16', '-DPLAT_TILE_BITS=8', '-DNDEBUG']
hero_builds = {'squares': hero_settings}
foreach feature : ['SHAPES', 'TRAITS', 'INERTIA', 'ASSISTS']
  hero_settings += '-DPLAT_WITH_@0@=1'.format(feature)
  hero_builds += {feature.to_lower(): hero_settings + '-DPLAT_WITH_MASKS=0'}
endforeach

# Each of these adds to the last of those.
hero_builds += {'masks': hero_settings}
foreach feature : ['GUARDS', 'WRAP', 'FORCES', 'STYLES']
  hero_builds += {feature.to_lower(): hero_builds['assists'] + '-DPLAT_WITH_@0@=1'.format(feature)}
endforeach
hero_in_world = hero_builds['assists'] + ['-DHERO_IN_WORLD=1', '-DPLAT_WITH_WORLD=1',
                                          '-DPLAT_WITH_PATHS=0']
hero_builds += {'world': hero_in_world + '-DPLAT_WITH_CRATES=0', 'crates': hero_in_world}

hero_costs = []
foreach name, settings : hero_builds
  in_world = '-DHERO_IN_WORLD=1' in settings
  sources = [step_sources, control_sources, files(lib_folder / 'control/moves/ladder.c'),
             in_world ? world_sources : []]

  m68000 = custom_target(
    input: ['hero.c', step_level, sources],
    output: [name + '-m68000.bin', name + '-m68000.noi'],
    command: [m68000_link, settings, '-I' + lib_folder,
              '-I' + meson.project_source_root() / 'include'],
    depends: platcore, # The archive stands for the core's headers.
  )
  thumb = custom_target(
    input: [arm_bare['arm7'], 'hero.c', step_level, sources],
    output: name + '-thumb.elf',
    command: [arm_link['arm7'], settings],
    depends: platcore,
  )
  runs = {
    'm68000': [m68000[0], m68000_run, '--profile', m68000[0]],
    'thumb': [custom_target(input: thumb, output: name + '-thumb.bin',
                            command: [arm_flatten, '-j', '.text', '-j', '.rodata']),
              arm_run, 'arm7', thumb, 'hero_frame'],
  }
  # With a world, the program is more than the sm83 can address without banks.
  if not in_world
    archive = custom_target(
      input: [sdcc_pieces.process('hero.c', sources, extra_args: settings + sm83_args,
                                  preserve_path_from: meson.project_source_root()),
              sm83_level],
      output: name + '.lib',
      command: z80_merge,
    )
    sm83 = custom_target(
      input: [sm83_bare_start, archive],
      output: [name + '-sm83.bin', name + '-sm83.noi'],
      command: sm83_link,
    )
    runs += {'sm83': [sm83[0], sm83_run, '--profile', sm83[0]]}
  endif

  foreach cpu, run : runs
    title = '-'.join(['hero', name, cpu])
    hero_costs += run_target(title, command: [find_program('cost.sh'), title, run])
  endforeach

  # These are the Game Boy's settings but for the world. The budget is a few percent above downs.txt.
  if name == 'assists'
    test('sm83-hero', measure,
      args: [executable('hero', 'hero.c', step_level, c_args: strict_args, dependencies: platcore_dep),
             'hero_frame 29500 380000', sm83_run, '--profile', sm83[0]],
      suite: ['consoles', 'steps'],
      timeout: 120,
    )
  endif
endforeach
alias_target('hero-costs', hero_costs)
