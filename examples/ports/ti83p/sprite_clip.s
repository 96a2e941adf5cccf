; What the two sprite routines share. They take the place of the library's, which are in C, when
; they are linked before its archive.
        .module sprite_clip
        .area _CODE

; The caller's arguments, from IX.
SPRITE_PICTURE == 4
SPRITE_X == 5
SPRITE_Y == 7

; HL is a def: memory, sheet and last picture. Sets carry if nothing shows. Otherwise DE is the
; memory, C the first row of the screen to draw, HL' the rows, B' their count, and HL is at `last`.
sprite_clip::
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      c, (hl)
        inc     hl
        ld      b, (hl)
        inc     hl
        ld      a, (hl)
        cp      SPRITE_PICTURE(ix)
        ret     c
        push    bc
        exx
        pop     de
        ld      hl, #0xFFFF & -96
        ld      c, SPRITE_X(ix)
        ld      b, SPRITE_X + 1(ix)
        add     hl, bc
        ld      bc, #96 + 7
        add     hl, bc                  ; Carries only for x from -7 to 95.
        ccf
        ret     c
        ld      hl, #0xFFFF & -64
        ld      c, SPRITE_Y(ix)
        ld      b, SPRITE_Y + 1(ix)
        add     hl, bc
        ld      a, c
        ld      c, #64 + 7
        ld      b, #0
        add     hl, bc
        ccf
        ret     c
        ld      l, SPRITE_PICTURE(ix)   ; H is 0.
        add     hl, hl
        add     hl, hl
        add     hl, hl
        add     hl, de
        ld      b, #8
        cp      #64 - 8 + 1
        jr      c, 3$
        or      a
        jp      p, 2$
1$:     inc     hl                      ; Cut the rows above the screen.
        dec     b
        inc     a
        jr      nz, 1$
        jr      3$
2$:     ld      c, a                    ; Cut those below it.
        ld      a, #64
        sub     c
        ld      b, a
        ld      a, c
3$:     exx
        ld      c, a
        or      a
        ret

; For a sprite A & 7 pixels into a byte, and a loop body at HL with seven RRCAs before it, points IX
; at as many of those. B and C get the masks of the left and right bytes.
sprite_align::
        and     #7
        ld      c, a
        xor     a
        ld      b, a
        sbc     hl, bc
        push    hl
        pop     ix
        ld      hl, #masks
        add     hl, bc
        ld      a, (hl)
        ld      b, a
        cpl
        ld      c, a
        ret

        .area _CONST
masks:  .db     0xFF, 0x7F, 0x3F, 0x1F, 0x0F, 0x07, 0x03, 0x01
