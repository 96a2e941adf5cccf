| The vectors, the cartridge's header, start-up and the interrupt.
        .section .start, "ax"
        .long   0xFFFE00, start
        .rept   28
        .long   stop                    | Any exception, such as a word at an odd address.
        .endr
        .long   blank
        .rept   33
        .long   stop
        .endr

        .ascii  "SEGA MEGA DRIVE "
        .org    0x120, ' '
        .ascii  "FOX HILL"
        .org    0x150, ' '
        .ascii  "FOX HILL"
        .org    0x180, ' '
        .ascii  "GM 00000000-00"
        .word   0                       | A checksum, which only a game itself would check.
        .ascii  "J"                     | The pad of three buttons.
        .org    0x1A0, ' '
        .long   0, rom_end - 1, 0xFF0000, 0xFFFFFF
        .org    0x1F0, ' '
        .ascii  "JUE"
        .org    0x200, ' '

        .globl  start
start:  move.w  #0x2700, %sr
        move.b  0xA10001, %d0           | Later models lock the video chip until they see this.
        and.b   #15, %d0
        beq.s   1f
        move.l  #0x53454741, 0xA14000   | "SEGA"

1:      lea     0xFF0000, %a1
        move.w  #0x3FFF, %d0
2:      clr.l   (%a1)+
        dbra    %d0, 2b
        lea     data_image, %a0
        lea     data_start, %a1
        bra.s   4f
3:      move.b  (%a0)+, (%a1)+
4:      cmpa.l  #data_end, %a1
        bne.s   3b
        move.w  #0x8104, 0xC00004       | After a reset, the video chip may still be interrupting.
        move.w  #0x2500, %sr            | Allow the vertical blank's interrupt.
        jsr     main
stop:   bra.s   stop

blank:  movem.l %d0-%d1/%a0-%a1, -(%sp)
        jsr     on_blank
        movem.l (%sp)+, %d0-%d1/%a0-%a1
        rte

        .section .note.GNU-stack, ""
