suites += {'world': {
  'sources': files('crates.c', 'fights.c', 'game.c', 'gravity.c', 'guide.c', 'objects.c', 'overlaps.c', 'paths.c',
                   'platforms.c', 'properties.c', 'recipes.c', 'stage.c', 'steadiness.c'),
}}
