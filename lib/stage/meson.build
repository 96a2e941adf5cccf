core_sources += files('stage.c', 'stage_names.c', 'stage_travel.c')
