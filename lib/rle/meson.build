core_sources += files('nibble.c', 'rows_pack.c', 'rows_unpack.c')
