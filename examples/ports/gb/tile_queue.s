; The background can be written only in the vertical blank, which is too short for working out what
; to write. So the tile hook copies each run to a queue, and the blank has only to empty that.
; A run in the queue is its count, its step, its address and then its ids.
        .module tile_queue

BACKGROUND = 0x9800
COLUMNS = 32
HEADER = 4
; A row, a column and three edited cells. Writing this much leaves time to copy the sprites.
CAPACITY = 72

        .area _DATA
used:   .ds     1
queue:  .ds     CAPACITY + 1            ; A count of 0 ends it.

        .area _CODE
; void tile_queue_add(void *user, const plat_run *run)
_tile_queue_add::
        ld      hl, #6
        add     hl, bc
        ld      a, (used)
        ld      e, a
        add     a, (hl)                 ; run->count
        add     a, #HEADER
        cp      #CAPACITY + 1
        jr      c, 1$
        push    bc                      ; There is no room, so this frame takes one more blank.
        call    _wait_for_blank
        call    _tile_queue_write
        pop     bc
        jr      _tile_queue_add
1$:     ld      (used), a
        ld      a, e
        add     a, #<queue
        ld      e, a
        ld      a, #0
        adc     a, #>queue
        ld      d, a

        ld      a, (hl+)
        ld      (de), a
        inc     de
        push    af
        ld      a, (hl-)                ; run->vertical
        or      a
        ld      a, #1
        jr      z, 2$
        ld      a, #COLUMNS
2$:     ld      (de), a
        inc     de
        dec     hl
        ld      a, (hl-)                ; run->row, whose bits are rotated to where both bytes of
        rrca                            ; the address want them.
        rrca
        rrca
        ld      b, a
        and     #0xE0
        or      (hl)                    ; run->column
        ld      (de), a
        inc     de
        ld      a, b
        and     #3
        or      #>BACKGROUND
        ld      (de), a
        dec     hl
        ld      a, (hl-)                ; run->stride
        ld      b, a
        ld      a, (hl-)
        ld      c, a
        ld      a, (hl-)                ; run->tiles
        ld      l, (hl)
        ld      h, a
        pop     af
3$:     push    af
        inc     de
        ld      a, (hl)
        ld      (de), a
        add     hl, bc
        pop     af
        dec     a
        jr      nz, 3$
        inc     de
        ld      (de), a
        ret

; void tile_queue_write(void)
_tile_queue_write::
        ld      hl, #queue
1$:     ld      a, (hl+)
        or      a
        jr      z, 4$
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        ld      e, a
        ld      a, (hl+)
        ld      d, a
2$:     ld      a, (hl+)
        ld      (de), a
        ld      a, e
        add     a, b
        ld      e, a
        jr      nc, 3$
        inc     d
3$:     dec     c
        jr      nz, 2$
        jr      1$
4$:     ld      (used), a
        ld      (queue), a
        ret
