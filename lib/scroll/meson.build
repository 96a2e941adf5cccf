core_sources += files('scroll.c', 'scroll_draw.c')
