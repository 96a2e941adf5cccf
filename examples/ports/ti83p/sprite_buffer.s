; void plat_fb96_sprite(const plat_fb96 *fb, plat_tile picture, plat_coord x, plat_coord y,
;                       uint8_t mode)
        .module sprite_buffer
        .area _CODE

SPRITE_MODE = 9

_plat_fb96_sprite::
        push    ix
        ld      ix, #0
        add     ix, sp
        call    sprite_clip
        jp      c, done
        ld      a, c
        add     a, a
        add     a, c
        ld      l, a
        ld      h, #0
        add     hl, hl
        add     hl, hl
        add     hl, de
        push    hl                      ; The start of the first row.
        ld      hl, #xor_row
        ld      a, SPRITE_MODE(ix)
        or      a
        jr      z, 1$
        ld      hl, #or_row
        dec     a
        jr      z, 1$
        ld      hl, #erase_row
1$:     ld      e, SPRITE_X(ix)
        ld      a, e
        call    sprite_align
        ld      a, e
        cp      #96 - 8                 ; At either side, draw one half on two bytes that exist.
        jr      c, 3$
        rla
        jr      nc, 2$
        ld      b, c
        xor     a
        ld      c, a
        jr      3$
2$:     ld      c, b
        ld      b, #0
        ld      a, #96 - 16
3$:     rra
        rra
        rra
        and     #0x0F
        ld      e, a
        ld      d, #0
        pop     hl
        add     hl, de
        ld      e, #12 - 1
        exx
next_row:
        ld      a, (hl)
        inc     hl
        jp      (ix)

        .macro  ROW name, combine
        .rept   7
        rrca
        .endm
name:   ld      c, a
        exx
        and     b
        combine
        ld      (hl), a
        inc     hl
        exx
        ld      a, c
        exx
        and     c
        combine
        ld      (hl), a
        add     hl, de
        exx
        djnz    next_row
        jr      done
        .endm

        .macro  BY_XOR
        xor     (hl)
        .endm
        .macro  BY_OR
        or      (hl)
        .endm
        .macro  BY_ERASE
        cpl
        and     (hl)
        .endm

        ROW     xor_row, BY_XOR
        ROW     or_row, BY_OR
        ROW     erase_row, BY_ERASE

done:   pop     ix
        pop     hl                      ; The callee takes its arguments off the stack.
        pop     af
        pop     af
        pop     af
        jp      (hl)
