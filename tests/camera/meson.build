suites += {'camera': {'sources': files(
  'ride.c',
  'shot.c',
  'test_effects.c',
  'test_follow.c',
  'test_guide.c',
  'test_properties.c',
  'test_smooth.c',
  'test_subject.c',
  'test_wrapping.c',
)}}
