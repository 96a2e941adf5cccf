body_tests = files('calls.c', 'zones.c', 'layers.c', 'limits.c', 'manual.c',
  'sense_properties.c', 'slopes.c', 'squares.c', 'traits.c', 'walk.c')
suites += {'body': {'sources': [body_tests, files('properties.c')]}}
