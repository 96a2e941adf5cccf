; Start-up for a program that Asm( has loaded, at 0x9D95.
        .module start
        .area _CODE

        .db     0xBB, 0x6D              ; The token that marks machine code. It is not loaded.
        di                              ; The OS's interrupt handler needs IY, and the keypad.
        push    ix
        push    iy
        call    run_main
        call    lcd_clear
        pop     iy
        pop     ix
        set     0, 3(iy)                ; graphDraw: the graph buffer no longer holds the graph.
        ei
        ret
