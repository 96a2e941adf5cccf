; plat_buttons keys_read(void *user)
        .module keys
        .area _CODE

KEYPAD = 0x01

_keys_read::
        ld      a, #0xFE                ; Bits 0 to 3 are down, left, right and up.
        call    read_group
        and     #0x0F
        rra                             ; Left, right and up are now the library's bits.
        jr      nc, 1$
        or      #0x08
1$:     ld      c, a
        ld      a, #0xFD                ; Bit 6 is CLEAR.
        call    read_group
        rla
        and     #0x80
        or      c
        ret

; Returns the keys of group A that are down.
read_group:
        ld      b, a
        ld      a, #0xFF
        out     (KEYPAD), a
        ld      a, b
        out     (KEYPAD), a
        push    af                      ; The lines need time to settle.
        pop     af
        in      a, (KEYPAD)
        cpl
        ret
