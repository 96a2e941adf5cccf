| A 68000 cannot do this, and later CPUs can.
        .text
        .globl  main
main:   clr.w   -3(%sp)
        moveq   #0, %d0
        rts

        .section .note.GNU-stack, ""
