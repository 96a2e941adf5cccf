; Start-up, the interrupt, and the routines that C cannot say.
        .module start

JOYP = 0xFF00
LCDC = 0xFF40
DMA = 0xFF46
KEY1 = 0xFF4D
HIGH_RAM = 0xFF80
IE = 0xFFFF

; Sprites are copied from the start of a page, so they are at the start of RAM.
_hill_sprites == 0xC000

        .area _HEADER (ABS)
        .org    0x40                    ; The vertical blank.
        push    af
        push    bc
        push    de
        push    hl
        call    _on_blank
        pop     hl
        pop     de
        pop     bc
        pop     af
        reti

        .org    0x100
        nop
        jp      start

; The linker lays areas out in this order. Those from _DATA on are in RAM.
        .area _CODE
        .area _HOME
        .area _GSINIT
        .area _GSFINAL
        .area _INITIALIZER
        .area _DATA
        .area _INITIALIZED

        .area _CODE
start:  di
        ld      b, #0
        cp      #0x11                   ; A Game Boy Color, whose CPU can run twice as fast.
        jr      nz, 3$
        inc     b
        xor     a
        ldh     (IE), a
        ld      a, #0x30                ; A key or an interrupt would upset the switch.
        ldh     (JOYP), a
        ld      a, #1
        ldh     (KEY1), a
        stop
        nop

3$:     ld      sp, #0xE000
        ld      hl, #0xDFFF
1$:     xor     a
        ld      (hl-), a
        bit     6, h
        jr      nz, 1$
        ld      a, b
        ld      (_is_color), a

        ld      de, #s__INITIALIZED
        ld      bc, #s__INITIALIZER
        ld      hl, #l__INITIALIZER
        push    hl
        call    _memcpy
        ld      de, #HIGH_RAM
        ld      bc, #copy_sprites
        ld      hl, #copy_sprites_end - copy_sprites
        push    hl
        call    _memcpy

        ld      a, #1                   ; The vertical blank.
        ldh     (IE), a
        ei
        call    run_main
2$:     jr      2$

; void wait_for_blank(void): until one begins. With the screen off it returns at once.
_wait_for_blank::
        ldh     a, (LCDC)
        rlca
        ret     nc
        halt
        ret

; void wait_until_shown(void)
_wait_until_shown::
        di
        ld      a, (_frame_ready)
        or      a
        jr      z, 1$
        ei                              ; It acts one instruction late, so no blank is missed.
        halt
1$:     reti

; void copy_sprites(void). While the hardware copies, the CPU can read only high RAM.
_copy_sprites == HIGH_RAM
copy_sprites:
        ld      a, #>_hill_sprites
        ldh     (DMA), a
        ld      a, #40
1$:     dec     a
        jr      nz, 1$
        ret
copy_sprites_end:

        .area _GSINIT
run_main:
        .area _GSFINAL
        jp      _main
