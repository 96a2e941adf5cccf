suites += {'world': {
  'sources': files('crates.c', 'game.c', 'guide.c', 'steadiness.c', 'objects.c', 'overlaps.c', 'platforms.c', 'properties.c',
                   'recipes.c', 'stage.c'),
}}
