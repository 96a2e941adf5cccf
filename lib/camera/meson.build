core_sources += files('camera.c', 'camera_axis.c', 'camera_effects.c')
