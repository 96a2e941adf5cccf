; Start-up for a program under sm83-run. A byte written to address 0 goes to standard output, and
; one written to address 1 is the exit status.
        .module bare

; The linker lays areas out in this order. Those from _DATA on are in RAM.
        .area _CODE
        .area _HOME
        .area _GSINIT
        .area _GSFINAL
        .area _INITIALIZER
        .area _DATA
        .area _INITIALIZED

        .area _CODE
        ld      sp, #0xFFFE
        jp      start
        .ds     0x100                   ; Symbols down here are constants, not functions.

start:  call    run_main
        ld      a, c
        or      b
        ld      (1), a

_putchar::
        ld      a, e
        ld      (0), a
        ld      c, e
        ld      b, d
        ret

        .area _GSINIT
run_main:
        ld      hl, #s__DATA
        ld      bc, #l__DATA
1$:     ld      a, b
        or      c
        jr      z, 2$
        xor     a
        ld      (hl+), a
        dec     bc
        jr      1$
2$:     ld      de, #s__INITIALIZER
        ld      hl, #s__INITIALIZED
        ld      bc, #l__INITIALIZER
3$:     ld      a, b
        or      c
        jr      z, 4$
        ld      a, (de)
        ld      (hl+), a
        inc     de
        dec     bc
        jr      3$
4$:
        .area _GSFINAL
        jp      _main
