core_sources += files('animator.c', 'scroll.c', 'scroll_draw.c')
