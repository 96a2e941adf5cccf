core_sources += files('state.c', 'state_actors.c', 'state_camera.c', 'state_level.c',
                      'state_world.c', 'stream.c')
