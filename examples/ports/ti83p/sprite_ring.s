; void plat_fb96_ring_xor(const plat_fb96_ring *ring, plat_tile picture, plat_coord x, plat_coord y)
        .module sprite_ring
        .area _CODE

HEIGHT = 72
COLUMNS = 13

_plat_fb96_ring_xor::
        push    ix
        ld      ix, #0
        add     ix, sp
        call    sprite_clip
        jp      c, done
        inc     hl                      ; Past `last` and `map` is the scroll's offset.
        inc     hl
        inc     hl
        ld      b, (hl)
        inc     hl
        inc     hl
        ld      a, (hl)
        add     a, c
        sub     #HEIGHT                 ; Minus the rows until the ring wraps.
        jr      c, 1$
        sub     #HEIGHT
1$:     ld      c, a
        ex      af, af'
        ld      a, c
        add     a, #HEIGHT
        ld      l, a
        ld      h, #0
        add     hl, de
        push    hl                      ; The first row, in the ring's first column.

        ld      d, b
        ld      a, b
        and     #7
        add     a, SPRITE_X(ix)
        ld      e, a                    ; Pixels from the first byte that shows: -7 to 102.
        ld      hl, #row
        call    sprite_align
        ld      a, e
        cp      #8 * (COLUMNS - 1)      ; A half that would wrap onto the far side is left out.
        jr      c, 3$
        rla
        ld      a, e
        jr      nc, 2$
        ld      b, #0
        add     a, #8 * COLUMNS
        jr      3$
2$:     ld      c, #0
3$:     ld      e, a
        ld      a, d
        and     #0xF8
        add     a, e
        and     #0xF8
        cp      #8 * COLUMNS
        jr      c, 4$
        sub     #8 * COLUMNS
4$:     ld      e, a                    ; Eight times the column, so nine of it is its offset.
        ld      d, #0
        ld      l, a
        ld      h, d
        add     hl, hl
        add     hl, hl
        add     hl, hl
        add     hl, de
        pop     de
        add     hl, de
        ex      de, hl
        ld      hl, #HEIGHT
        cp      #8 * (COLUMNS - 1)
        jr      nz, 5$
        ld      hl, #0xFFFF & -HEIGHT * (COLUMNS - 1)
5$:     add     hl, de
        push    hl
        ex      de, hl                  ; HL is the left byte, and B its mask.
        ld      a, c
        ex      af, af'
        ld      c, a
        dec     c                       ; C counts up to the row that wraps.
        ex      af, af'
        exx
        ld      c, a
        ex      de, hl
        pop     hl                      ; HL' is the right byte, C' its mask, and DE' the rows.
next_row:
        ld      a, (de)
        inc     de
        exx
        inc     c
        jr      z, wrap
        jp      (ix)
        .rept   7
        rrca
        .endm
row:    ld      e, a
        and     b
        xor     (hl)
        ld      (hl), a
        inc     hl
        ld      a, e
        exx
        and     c
        xor     (hl)
        ld      (hl), a
        inc     hl
        djnz    next_row

done:   pop     ix
        pop     hl                      ; The callee takes its arguments off the stack.
        pop     af
        pop     af
        inc     sp
        jp      (hl)

wrap:   ld      de, #0xFFFF & -HEIGHT
        add     hl, de
        exx
        push    de
        ld      de, #0xFFFF & -HEIGHT
        add     hl, de
        pop     de
        exx
        jp      (ix)
