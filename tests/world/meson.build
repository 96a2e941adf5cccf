suites += {'world': {
  'sources': files('crates.c', 'guide.c', 'objects.c', 'overlaps.c', 'platforms.c', 'properties.c',
                   'recipes.c', 'stage.c'),
}}
