; void lcd_show_ring(const uint8_t *memory, const plat_point *offset)
;
; Each byte of the screen is the end of one byte of the ring and the start of its neighbour. They
; are merged and rotated in time that would mostly be spent waiting for the LCD.
        .module lcd_ring

LCD_DATA = 0x11
HEIGHT = 72
COLUMNS = 13

; Sends B bytes from the columns at HL and DE. C masks DE's share, and IX is the rotation.
        .macro  SEND_AND_LOOP
        out     (LCD_DATA), a           ; 11
        inc     hl                      ; 6
        inc     de                      ; 6
        djnz    send                    ; 13
        ret
        .endm

        .area _CODE
send:   ld      a, (de)                 ; 7
        xor     (hl)                    ; 7
        and     c                       ; 4
        xor     (hl)                    ; 7
        jp      (ix)                    ; 8: 69 T-states a byte, and 4 for each rotate.
left4:  rlca
left3:  rlca
left2:  rlca
left1:  rlca
left0:  SEND_AND_LOOP
right3: rrca
right2: rrca
right1: rrca
        SEND_AND_LOOP

_lcd_show_ring::
        push    ix
        ld      a, (de)                 ; offset.x
        ld      b, a
        inc     de
        inc     de
        ld      a, (de)                 ; offset.y
        ld      e, a
        ld      d, #0
        add     hl, de
        ld      (first), hl
        sub     #HEIGHT - 64
        jr      nc, 1$
        xor     a
1$:     ld      (wrapped), a

        ld      a, b
        ld      e, #HEIGHT
        ld      c, #COLUMNS
2$:     sub     #8                      ; Find the first column, and how many there are from it on.
        jr      c, 3$
        add     hl, de
        dec     c
        jr      2$
3$:     push    hl
        and     #7
        ld      e, a
        ld      hl, #shifts
        add     hl, de
        add     hl, de
        add     hl, de
        ld      a, c
        ld      (columns), a
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      c, (hl)
        push    de
        pop     ix
        pop     de

        ld      a, #LCD_FIRST_COLUMN
4$:     call    lcd_column
        push    af
        ld      hl, #columns
        dec     (hl)
        ld      hl, #HEIGHT
        add     hl, de
        jr      nz, 5$
        ld      hl, (first)
5$:     ex      de, hl
        push    de
        call    send_column
        pop     de
        pop     af
        inc     a
        cp      #LCD_END_COLUMN
        jr      nz, 4$
        pop     ix
        ret

; Sends 64 rows from HL and DE: down to the ring's bottom, then on from its top.
send_column:
        ld      a, (wrapped)
        cpl
        add     a, #64 + 1
        ld      b, a
        call    send
        push    bc
        ld      bc, #0xFFFF & -HEIGHT
        add     hl, bc
        ex      de, hl
        add     hl, bc
        ex      de, hl
        pop     bc
        ld      a, (wrapped)
        ld      b, a
        or      a
        jp      nz, send
        ret

        .area _CONST
        .macro  SHIFT rotation, mask
        .dw     rotation
        .db     mask
        .endm
shifts: SHIFT   left0, 0x00
        SHIFT   left1, 0x80
        SHIFT   left2, 0xC0
        SHIFT   left3, 0xE0
        SHIFT   left4, 0xF0
        SHIFT   right3, 0xF8
        SHIFT   right2, 0xFC
        SHIFT   right1, 0xFE

        .area _DATA
first:  .ds     2                       ; The screen's top row, in the ring's first column.
columns:
        .ds     1                       ; Columns until the ring wraps.
wrapped:
        .ds     1                       ; Rows after it does.
