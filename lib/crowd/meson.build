crowd_sources = files('crowd.c', 'crowd_step.c')
core_sources += crowd_sources
