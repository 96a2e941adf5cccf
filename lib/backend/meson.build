core_sources += files('fb96.c', 'wrapbg.c')
