; void lcd_show_buffer(const uint8_t *buffer)
        .module lcd_buffer
        .area _CODE

LCD_DATA = 0x11

_lcd_show_buffer::
        ld      de, #12
        ld      a, #LCD_FIRST_COLUMN
1$:     call    lcd_column
        ld      c, a
        push    hl
        ld      b, #64
2$:     ld      a, (hl)                 ; 7
        add     hl, de                  ; 11
        out     (LCD_DATA), a           ; 11
        push    af                      ; 11
        pop     af                      ; 10
        djnz    2$                      ; 13: 63 T-states a byte.
        pop     hl
        inc     hl
        ld      a, c
        inc     a
        cp      #LCD_END_COLUMN
        jr      nz, 1$
        ret
