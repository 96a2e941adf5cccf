; void timer_poll(void), void timer_wait(uint8_t ticks)
        .module timer
        .area _CODE

INTERRUPT_MASK = 0x03
INTERRUPT_STATUS = 0x04

; Leaves HL at `ticks`.
_timer_poll::
poll:   ld      hl, #ticks
        in      a, (INTERRUPT_STATUS)
        and     #0x02
        ret     z
        inc     (hl)
        ld      a, #0x08                ; Turning the timer off acknowledges it.
        out     (INTERRUPT_MASK), a
        ld      a, #0x0B                ; The OS's own setting.
        out     (INTERRUPT_MASK), a
        ret

_timer_wait::
        ld      b, a
1$:     call    poll
        ld      a, (hl)
        cp      b
        jr      c, 1$
        ld      (hl), #0
        ret

        .area _DATA
ticks:  .ds     1
