; The map is in a buffer of the OS's, and the variables in another, saveSScreen. The ring is too
; large for any, so it is part of the program.
        .module ruins_memory

_ruins_cells == 0x9872                  ; appBackUpScreen

        .area _BUFFERS
_ruins_ring_memory::
        .rept   936
        .db     0
        .endm
