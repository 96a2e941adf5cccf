; The map is in a buffer of the OS's, and the variables in another, saveSScreen. The ring is too
; large for any, and would count toward the program's size, so it goes in free RAM.
        .module ruins_memory

_ruins_types == 0x9340                  ; plotSScreen
_ruins_cells == 0x9872                  ; appBackUpScreen

FIRST_FREE = 0x9824                     ; FPS: the OS's two stacks grow toward each other.
LAST_FREE = 0x9828                      ; OPS
ERR_MEMORY = 0x44B9

        .area _CODE
; uint8_t *ram_borrow(size_t bytes)
_ram_borrow::
        ld      b, h
        ld      c, l
        ld      de, (FIRST_FREE)
        ld      hl, (LAST_FREE)
        inc     hl
        or      a
        sbc     hl, de
        sbc     hl, bc
        ret     nc
        ei
        rst     0x28                    ; Calls the OS, which resets the stack and does not return.
        .dw     ERR_MEMORY
