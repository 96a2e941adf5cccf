level_sources += files(
  'job.c',
  'meaning.c',
  'outline.c',
  'place.c',
  'rule.c',
  'survey.c',
  'table.c',
  'types.c',
)
