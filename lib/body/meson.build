body_sources = files('body.c', 'move.c', 'rules.c', 'sense.c', 'step.c',
  'survey_cells.c', 'survey_pixels.c')
core_sources += body_sources
