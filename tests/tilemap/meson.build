tilemap_tests = files('casts.c', 'maps.c', 'normals.c', 'query_properties.c', 'queries.c')
suites += {'tilemap': {'sources': tilemap_tests}}
