core_sources += files('box_tree.c', 'spawner.c')
