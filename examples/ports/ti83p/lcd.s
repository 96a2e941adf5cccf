; The LCD driver needs 60 T-states between accesses. Its busy bit cannot be trusted, so the code is
; timed instead. A picture is sent as 12 columns of 64 bytes.
        .module lcd
        .area _CODE

LCD_COMMAND = 0x10
LCD_DATA = 0x11
LCD_FIRST_COLUMN == 0x20
LCD_END_COLUMN == LCD_FIRST_COLUMN + 12

; Moves to the top of the column whose command is in A. Keeps every register.
lcd_column::
        push    af
        call    command
        ld      a, #0x80                ; Row 0.
        call    command
        pop     af
        ret

; Waits out the last access, and enough of this one that the caller need not.
command:
        push    af
        pop     af
        out     (LCD_COMMAND), a
        push    af
        pop     af
        ret

; void lcd_start(void)
_lcd_start::
        ld      a, #0x01                ; Eight pixels a byte.
        call    command
        ld      a, #0x05                ; Step down a row after each byte.
        jr      command

lcd_clear::
        ld      a, #LCD_FIRST_COLUMN
1$:     call    lcd_column
        ld      b, #64
2$:     push    af
        xor     a
        out     (LCD_DATA), a
        pop     af
        push    af
        pop     af
        djnz    2$
        inc     a
        cp      #LCD_END_COLUMN
        jr      nz, 1$
        ret
