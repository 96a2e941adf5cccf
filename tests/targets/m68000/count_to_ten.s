| moveq, 10 dbra and rts: 12 instructions.
        .text
        .globl  count_to_ten
count_to_ten:
        moveq   #9, %d0
1:      dbra    %d0, 1b
        rts

        .section .note.GNU-stack, ""
