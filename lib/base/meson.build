base_sources = files('base.c')
core_sources += base_sources
