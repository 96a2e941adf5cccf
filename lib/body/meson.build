body_sources = files('body.c', 'forces.c', 'move.c', 'rules.c', 'sense.c', 'step.c',
  'surfaces.c', 'survey_cells.c', 'survey_pixels.c', 'touch.c')
core_sources += body_sources
