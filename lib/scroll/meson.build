scroll_sources = files('animator.c', 'scroll.c', 'scroll_draw.c')
core_sources += scroll_sources
