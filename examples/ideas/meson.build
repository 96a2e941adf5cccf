# Each is the program NAME, from NAME.c.
ideas = []
ideas_maps_arg = '-DIDEAS_MAPS="@0@"'.format(meson.current_source_dir() / 'maps')
rope_swing_source = files('rope_swing.c')
if desktop_dep.found()
  sketch = static_library('sketch', 'sketch.c',
    c_args: [strict_args, ideas_maps_arg],
    dependencies: desktop_dep,
  )
  foreach name : ['enemies', 'platforms', 'pixels', 'rollback', 'crowds', 'doors']
    ideas += executable(name, name + '.c',
      c_args: strict_args,
      link_with: sketch,
      dependencies: platcore_dep,
    )
  endforeach
  ideas += executable('rope', 'rope.c', rope_swing_source,
    c_args: strict_args,
    link_with: sketch,
    dependencies: platcore_dep,
  )

  rooms_levels = []
  foreach form : ['c', 'h']
    rooms_levels += custom_target(input: 'maps/game.world', output: 'game_levels.' + form,
      depend_files: files('maps/yard.tmx', 'maps/hall.tmx', 'maps/tiles.tsx'),
      command: [platmap, 'convert', '@INPUT@', '--all', '--to', form, '-o', '@OUTPUT@'])
  endforeach
  ideas += executable('rooms', 'rooms.c', rooms_levels,
    c_args: strict_args,
    link_with: sketch,
    dependencies: platcore_dep,
  )
endif

walkthrough_source = files('walkthrough.c')
if sdl2_dep.found()
  executable('walkthrough', walkthrough_source,
    c_args: strict_args,
    dependencies: [platcore_dep, sdl2_dep],
  )
endif
