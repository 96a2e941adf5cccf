# The model's tests and the conformance check, in many mixes of the settings in config.h.
#
# There are too many mixes to build them all, but a fault seldom takes more than two settings to
# show. So the table is a pairwise cover: any two values of any two settings meet in some row.

cover_settings = [
  'TILE_SIZE=0,8,12,16', 'COORD_BITS=16,32', 'TILE_BITS=8,16', 'EDIT_LOG=1,16',
  'WITH_SHAPES=0,1', 'WITH_TRAITS=0,1', 'WITH_WRAP=0,1', 'WITH_WORLD=0,1',
  'WITH_ASSISTS=0,1', 'WITH_INERTIA=0,1', 'WITH_EFFECTS=0,1', 'WITH_GUARDS=0,1',
  'WITH_MASKS=0,1', 'WITH_FORCES=0,1', 'WITH_STYLES=0,1', 'WITH_CRATES=0,1', 'WITH_PATHS=0,1',
]

# Each row has a value for each of those.
cover = {
  #           size coord  id  log  shape trait wrap world assist inertia effect guard mask force style crate path
  'tiny':      [ 8,  16,   8,   1,   0,    0,    0,   0,    0,     0,      0,     0,    0,    0,    0,    0,    0],
  'full':      [ 0,  16,   8,  16,   1,    1,    1,   1,    1,     1,      1,     1,    1,    1,    1,    1,    1],
  'lean':      [ 8,  16,   8,   1,   1,    1,    0,   0,    0,     0,      0,     0,    0,    0,    0,    0,    0],
  'shapes':    [12,  16,   8,  16,   1,    0,    1,   0,    1,     0,      1,     0,    1,    0,    0,    0,    0],
  'hero':      [ 0,  16,   8,  16,   0,    1,    0,   0,    1,     1,      0,     1,    0,    0,    0,    0,    0],
  'world':     [ 8,  16,   8,   1,   0,    0,    0,   1,    0,     0,      0,     0,    0,    0,    0,    1,    1],
  'no-traits': [ 8,  32,  16,  16,   1,    0,    1,   1,    1,     1,      1,     1,    1,    1,    1,    1,    1],
  'mix-a':     [12,  32,  16,   1,   0,    1,    0,   1,    0,     1,      0,     1,    0,    1,    1,    1,    1],
  'mix-b':     [16,  16,  16,  16,   1,    1,    0,   1,    0,     1,      1,     0,    1,    1,    0,    0,    0],
  'mix-c':     [ 0,  16,  16,   1,   0,    1,    1,   1,    0,     0,      1,     0,    0,    1,    1,    0,    1],
  'mix-d':     [ 0,  32,  16,  16,   0,    0,    0,   0,    1,     1,      0,     0,    1,    1,    1,    0,    0],
  'mix-e':     [16,  32,   8,  16,   0,    0,    1,   0,    1,     0,      0,     1,    0,    0,    0,    1,    1],
  'mix-f':     [16,  16,  16,   1,   1,    0,    0,   1,    1,     1,      1,     1,    1,    0,    1,    1,    0],
}

# These are only for the Z80, on which some scenes fit with nothing else switched on.
z80_rows = {
  'forces':    [ 8,  16,   8,   1,   1,    1,    0,   0,    1,     0,      0,     0,    0,    1,    0,    0,    0],
  'moves':     [ 8,  16,   8,   1,   0,    1,    0,   0,    1,     1,      0,     0,    0,    0,    0,    0,    0],
}

cover_args = {}
cover_rows = []
foreach name, row : cover + z80_rows
  args = []
  foreach column : range(cover_settings.length())
    args += '-DPLAT_@0@=@1@'.format(cover_settings[column].split('=')[0], row[column])
  endforeach
  cover_args += {name: args}
  if name in cover
    cover_rows += ' '.join(args)
  endif
endforeach

is_pairwise = ['-f', files('pairwise.awk'), files('../../include/platcore/config.h'),
               ' '.join(cover_settings)]
test('cover-is-pairwise', awk, args: [is_pairwise, cover_rows], suite: 'unit')
test('cover-gap-is-noticed', awk,
  args: [is_pairwise, cover_rows[0], cover_rows[1]],
  should_fail: true,
  suite: 'unit',
)

property_tests = [crowd_tests, conformance_tests, files('../body/properties.c', 'refusals.c')]
query_tests = files('../body/sense_properties.c', '../tilemap/query_properties.c')
# These add the hand-made cases, which need every switch and any tile size: the row `full`.
whole_suites = [base_tests, tilemap_tests, body_tests]

foreach name : cover.keys()
  args = cover_args[name]
  library = static_library('platcore-' + name, core_sources, conformance_sources,
    c_args: args + strict_args,
    include_directories: [public_include, private_include],
  )
  program = executable('test-cover-' + name, property_tests, support_sources,
    name == 'full' ? whole_suites : query_tests,
    c_args: args,
    include_directories: [public_include, private_include, support_include],
    link_with: library,
    dependencies: criterion_dep,
  )
  test('cover-' + name, program, env: test_env, suite: ['unit', 'cover'], timeout: 300)
endforeach

if not want_consoles
  subdir_done()
endif

# The library and all the scenes are more than 64 KB of 8-bit code, so each program has a group.
scene_groups = {
  'bodies': ['tilemap', 'casts', 'body', 'random_squares', 'random_slopes', 'random_masks',
             'random_traits', 'random_terrain', 'random_idle_traits', 'random_wrap',
             'random_guards'],
  'control': ['control', 'inertia'],
  'random-control': ['random_control', 'random_inertia', 'random_assists', 'random_climbing'],
  'views': ['camera', 'effects', 'scroll', 'blocks', 'random_view', 'random_effects',
            'random_wrapped_view'],
  'backends': ['wrapbg', 'fb96', 'random_backends'],
  'codecs': ['nibble', 'rows'],
  'state': ['spawner', 'animator', 'state'],
  'forces': ['random_forces', 'random_surfaces'],
  'moves': ['moves'],
  'crowd': ['random_crowd'],
  'platforms': ['random_platforms', 'random_paths', 'random_crates'],
  'fights': ['random_fights', 'random_throws'],
  'pairs': ['random_pairs'],
  'route': ['random_route'],
  'large-crowd': ['crowd'],
  'large-route': ['route'],
}

# The groups that each CPU runs with a row's settings. With every switch on, most that step a body
# do not fit, so the switches are spread over the rows. A `large` group needs over 8 KB of RAM.
# The step of a world with crates does not fit the sm83.
any_size_groups = ['bodies', 'random-control', 'views', 'backends', 'crowd']
usual_groups = any_size_groups + ['control']
small_runs = {
  'tiny': {'z80': usual_groups + ['codecs', 'state', 'route', 'large-route'],
           'sm83': ['state', 'route']},
  'full': {'z80': ['views', 'backends', 'codecs', 'large-crowd'],
           'sm83': ['views', 'backends', 'codecs']},
  'lean': {'sm83': usual_groups},
  'shapes': {'z80': any_size_groups, 'sm83': any_size_groups},
  'hero': {'z80': usual_groups, 'sm83': usual_groups},
  'world': {'z80': ['platforms', 'fights'], 'sm83': ['fights', 'pairs']},
  'forces': {'z80': ['forces']},
  'moves': {'z80': ['moves']},
}

foreach name, runs : small_runs
  foreach cpu, group_names : runs
    target = sdcc_cpus[cpu]
    # On these CPUs, `full` is the default settings, which leave out the forces and the styles.
    args = target['args'] + (name == 'full' ? [] : cover_args[name])
    title = '-'.join(['conformance', cpu, name])
    # The calculator's port has built the core for two of the rows already.
    is_built = cpu == 'z80' and name in z80_core
    # SDCC takes as long over these two modules as over all the rest.
    unused = 'route' in group_names ? [] : route_sources
    unused += '-DPLAT_WITH_WORLD=1' in cover_args[name] ? [] : world_sources
    sources = []
    foreach source : is_built ? [] : core_sources
      sources += source in unused ? [] : source
    endforeach
    archive = custom_target(
      input: [is_built ? z80_core[name] : [],
              sdcc_pieces.process(conformance_sources, sources,
                                  extra_args: args, preserve_path_from: lib_folder)],
      output: title + '.lib',
      command: z80_merge,
    )
    foreach group_name : group_names
      list = '-DSCENES=&plat_conformance_' + ',&plat_conformance_'.join(scene_groups[group_name])
      program = custom_target(
        input: [target['start'], sdcc_pieces.process(conformance_main, extra_args: args + list),
                archive],
        output: [title + '-' + group_name + '.bin', title + '-' + group_name + '.noi'],
        command: target['link'],
      )
      test(title + '-' + group_name, target['run'],
        args: program[0],
        suite: ['consoles', 'cover'],
        timeout: 300,
      )
    endforeach
  endforeach
endforeach
