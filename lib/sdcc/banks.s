; Calls between banks. banks.sh puts this before the program, whose stubs load HL with a function's
; address and then run enter_bank.
;
; Arguments are in A, BC, DE and on the stack, and must all stay as they are. So the caller's bank
; and return address go on a stack of their own, and the function returns to _leave_bank.
        .module banks
        .optsdcc -msm83

ROM_BANK = 0x2000                       ; On an MBC1, MBC3 or MBC5.

saved_a = 0xFFA0
bank = 0xFFA1
top = 0xFFA2                            ; Holds the low byte of the first free place after it.

        .macro  enter_bank number
        ldh     (saved_a), a
        ldh     a, (bank)
        cp      #number
        jr      nz, 1$
        ldh     a, (saved_a)
        jp      (hl)
1$:     push    hl
        ld      h, a
        ld      a, #number
        jp      _switch_bank
        .endm

        .area _GSINIT
        ld      a, #<(top + 1)
        ldh     (top), a
        ld      a, #1
        ldh     (bank), a
        ld      (ROM_BANK), a

        .area _CODE
; A is the new bank and H the old. The stack holds the function's address, and then the caller's.
_switch_bank::
        ldh     (bank), a
        ld      (ROM_BANK), a
        push    de
        ld      a, h
        ldhl    sp, #4
        ld      e, (hl)
        ld      (hl), #<_leave_bank
        inc     hl
        ld      d, (hl)
        ld      (hl), #>_leave_bank
        ld      hl, #top
        ld      l, (hl)
        ld      (hl+), a
        ld      a, d
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        ld      a, l
        ldh     (top), a
        pop     de
        ldh     a, (saved_a)
        ret

_leave_bank::
        ldh     (saved_a), a
        ld      hl, #top
        ld      a, (hl)
        sub     a, #3
        ld      (hl), a
        ld      l, a
        ld      a, (hl+)
        ldh     (bank), a
        ld      (ROM_BANK), a
        ld      a, (hl+)
        ld      l, (hl)
        ld      h, a
        ldh     a, (saved_a)
        jp      (hl)

