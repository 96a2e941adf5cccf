body_tests = files('calls.c', 'forces.c', 'gravity.c', 'hazards.c', 'layers.c', 'limits.c',
  'manual.c', 'sense_properties.c', 'slopes.c', 'squares.c', 'surfaces.c', 'traits.c', 'walk.c',
  'zones.c')
suites += {'body': {'sources': [body_tests, files('properties.c')]}}
