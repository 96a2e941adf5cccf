camera_sources = files('camera.c', 'camera_axis.c', 'camera_effects.c', 'camera_resize.c',
                       'camera_rooms.c', 'smooth.c', 'track.c')
core_sources += camera_sources
