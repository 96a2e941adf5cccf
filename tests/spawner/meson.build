suites += {'spawner': {'sources': files('test_guide.c', 'test_spawner.c')}}
