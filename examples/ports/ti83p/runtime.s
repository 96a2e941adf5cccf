; What C needs before main. Link it straight after the start-up file, which calls run_main.
        .module runtime

; The linker lays areas out in this order.
        .area _CODE
        .area _HOME
        .area _GSINIT
        .area _GSFINAL
        .area _CONST
        .area _INITIALIZER
        .area _DATA
        .area _INITIALIZED

        .area _GSINIT
run_main::
        ld      hl, #s__DATA
        ld      bc, #l__DATA
1$:     ld      a, b
        or      c
        jr      z, 2$
        ld      (hl), #0
        inc     hl
        dec     bc
        jr      1$
2$:     ld      de, #s__INITIALIZED
        ld      hl, #s__INITIALIZER
        ld      bc, #l__INITIALIZER
        ld      a, b
        or      c
        jr      z, 3$
        ldir
3$:
        .area _GSFINAL
        jp      _main
