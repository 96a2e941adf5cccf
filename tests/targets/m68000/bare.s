| Start-up for a program under m68000-run, which ends at `stop` and prints what reaches `putchar`.
        .section .start, "ax"
        .globl  start, stop, putchar
start:  lea     data_image, %a0
        lea     data_start, %a1
        bra.s   2f
1:      move.b  (%a0)+, (%a1)+
2:      cmpa.l  #data_end, %a1
        bne.s   1b
        jsr     main
        nop
stop:   bra.s   stop

putchar:
        move.l  4(%sp), %d0
        rts

        .section .note.GNU-stack, ""
