; void plat_body_step(plat_body *body, const plat_map *map)
;
; It takes the place of the library's step, in the tiny build with 8x8 tiles, for bodies of up to
; 224 pixels each way.
; A body's fields for y lie two bytes after those for x, so IX is the body or the body plus 2 and
; one routine serves both axes. Throughout, C is the direction of travel and B the distance.
        .module body_step
        .area _CODE

RIGHT = 0x02
DOWN = 0x08
SIDEWAYS = 0x03
UPRIGHT = 0x0C
OUT_BIT = 6
MAP_WIDTH = 15                          ; Each axis's edge rules are 4 bytes after its size.
COORD_MAX = 32000

_plat_body_step::
        push    ix
        push    hl
        pop     ix
        ld      (map), de
        ex      de, hl
        ld      a, (hl)
        inc     hl
        cp      _body_stamp(ix)
        ld      e, a
        ld      a, (hl)
        jr      nz, 1$
        cp      _body_stamp + 1(ix)
        jr      z, 2$
1$:     ld      _body_stamp(ix), e      ; The map has changed, so forget what the last step saw.
        ld      _body_stamp + 1(ix), a
        ld      _body_seen(ix), #0
        ld      _body_seen + 1(ix), #0
2$:     ld      c, #RIGHT
        call    advance

        ; A body that had a floor still has it until it leaves a cell.
        ld      a, _body_seen(ix)
        cp      #DOWN
        jr      nz, both_axes
        bit     7, _body_speed + 3(ix)
        jr      nz, both_axes
        ld      l, _body_start(ix)
        ld      a, _body_size(ix)
        add     a, l
        neg                             ; Modulo 8, the room on its right; L is that on its left.
        ld      h, a
        bit     0, c
        jr      z, 3$
        ld      h, l
        ld      l, a
3$:     ld      a, l
        cpl
        and     #7
        cp      b
        jr      c, both_axes
        ld      a, h
        and     #7
        scf
        sbc     a, b
        jr      c, on_floor

        ld      l, b                    ; It does not reach the face ahead either.
        call    shift
        ld      _body_speed + 2(ix), a
        ld      _body_speed + 3(ix), a
        ld      _body_sub + 2(ix), a
        ld      _body_sub + 3(ix), a
        ld      a, #DOWN
        ld      _body_contacts(ix), a
        ld      _body_hits(ix), a
        pop     ix
        ret

on_floor:
        ld      a, _body_seen + 1(ix)
        ld      (open), a
        call    travel
        ld      d, a
        ld      e, #DOWN
        jr      sideways

both_axes:
        ld      a, _body_seen + 1(ix)
        ld      (open), a
        push    bc
        bit     0, _body_y_first(ix)
        ld      a, #0
        call    z, travel
        ld      d, a                    ; D gathers hits, and E contacts.
        inc     ix
        inc     ix
        push    de
        ld      c, #DOWN
        call    advance
        pop     de
        call    travel
        ld      e, a
        bit     0, _body_y_first - 2(ix)
        jr      z, 1$
        ld      d, a                    ; The sideways move comes now, and may slide it clear.
        ld      e, #0
        pop     hl
        push    hl
        push    bc
        ld      b, h
        ld      c, l
        dec     ix
        dec     ix
        call    travel
        inc     ix
        inc     ix
        pop     bc
        or      d
        ld      d, a
1$:     ld      hl, (map)
        inc     hl
        inc     hl
        call    cross_edges
        ld      a, e
        and     #UPRIGHT
        call    z, touch
        dec     ix
        dec     ix
        pop     bc

sideways:
        ld      hl, (map)
        call    cross_edges
        ld      a, _body_speed + 1(ix)
        or      _body_speed(ix)
        call    nz, touch

        ld      _body_contacts(ix), e
        ld      _body_seen(ix), e
        ld      a, (open)
        ld      _body_seen + 1(ix), a
        ld      a, e
        or      d
        and     #SIDEWAYS | UPRIGHT
        ld      _body_hits(ix), a
        ld      d, a
        and     #SIDEWAYS
        call    nz, halt
        ld      a, d
        inc     ix
        inc     ix
        and     #UPRIGHT
        call    nz, halt
        bit     3, e
        call    z, fall
        pop     ix
        ret

halt:   xor     a
        ld      _body_speed(ix), a
        ld      _body_speed + 1(ix), a
        ld      _body_sub(ix), a
        ld      _body_sub + 1(ix), a
        ret

; With IX on y, adds gravity to the speed, but not past the top fall.
fall:   ld      e, _body_speed(ix)
        ld      d, _body_speed + 1(ix)
        ld      l, _body_max_fall - 2(ix)
        ld      h, _body_max_fall - 1(ix)
        or      a
        sbc     hl, de
        ld      a, h
        jp      po, 1$
        cpl
1$:     rla
        ret     c
        ld      c, _body_gravity - 2(ix)
        ld      b, _body_gravity - 1(ix)
        sbc     hl, bc
        jr      c, 2$
        ld      hl, #0
2$:     add     hl, bc
        add     hl, de
        ld      _body_speed(ix), l
        ld      _body_speed + 1(ix), h
        ret

; Adds the speed to the remainder, with ties toward zero. C comes in as the forward direction.
advance:
        ld      l, _body_speed(ix)
        ld      h, _body_speed + 1(ix)
        ld      e, _body_sub(ix)
        ld      d, _body_sub + 1(ix)
        ld      b, h
        add     hl, de
        ld      _body_sub(ix), l
        ld      d, #0
        ld      a, l
        sub     #128
        jr      c, 2$
        jr      nz, 1$
        bit     7, h
        jr      z, 2$
1$:     dec     d
        inc     h
2$:     ld      _body_sub + 1(ix), d
        bit     7, b
        ld      b, h
        ret     z
        xor     a
        sub     h
        ld      b, a
        srl     c
        ret

; A gets the pixels before the next cell face.
gap:    ld      a, c
        and     #0x05
        ld      a, _body_start(ix)
        jr      nz, 1$
        add     a, _body_size(ix)
        neg
1$:     and     #7
        ret

; Moves from face to face. A gets the direction if it is stopped short, or else 0. Keeps DE.
travel: call    gap
1$:     cp      b
        jr      nc, 2$
        ld      l, a
        ld      a, b
        sub     l
        ld      b, a
        call    slide
        call    look
        ret     nz
        ld      a, #8
        jr      1$
2$:     ld      l, b

; Moves L pixels, and zeroes A.
slide:  xor     a
        cp      l
        ret     z
        ld      (open), a
shift:  ld      a, c
        and     #0x05
        ld      a, _body_start(ix)
        jr      nz, 1$
        add     a, l
        ld      _body_start(ix), a
        jr      nc, 2$
        inc     _body_start + 1(ix)
        xor     a
        ret
1$:     sub     l
        ld      _body_start(ix), a
        jr      nc, 2$
        dec     _body_start + 1(ix)
2$:     xor     a
        ret

; Adds the direction to E if the body is against something that way.
touch:  call    gap
        ret     nz
        call    look
        jr      z, 1$
        or      e
        ld      e, a
        ret
1$:     ld      a, c
        ld      (open), a
        ret

; A gets the direction if the cell face ahead stops it, or else 0 with Z set. Keeps BC and DE.
look:   ld      a, (open)
        sub     c
        ret     z
        push    ix
        push    de
        push    bc
        ld      a, c
        and     #UPRIGHT
        jr      nz, 1$
        inc     ix
        inc     ix
1$:     rrca
        rrca
        ld      hl, (map)
        inc     hl
        inc     hl
        call    span
        jr      c, edge
        ld      (rows), a

        ld      hl, (map)
        inc     hl
        inc     hl
        ld      c, (hl)                 ; cells
        inc     hl
        ld      b, (hl)
        push    bc
        inc     hl
        ld      c, (hl)                 ; columns
        inc     hl
        ld      b, (hl)
        ld      (columns), bc
        push    hl
        exx
        pop     hl
        inc     hl
        inc     hl
        inc     hl
        ld      e, (hl)                 ; DE' is the types, and B' the last of them.
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      b, (hl)
        exx
        call    multiply
        pop     de
        add     hl, de

        pop     bc
        push    bc
        push    hl
        dec     ix
        dec     ix
        ld      a, c
        ld      hl, (map)
        call    span
        pop     hl
        jr      c, edge
        add     hl, de
        pop     bc
        push    bc
        or      a
        jr      z, looked
        ld      b, a
        ld      de, #1
        ld      a, (rows)
        or      a
        jr      z, looked
        cp      e
        jr      z, 4$
        ld      b, a                    ; The cells run down a column.
        ld      de, (columns)

4$:     ld      a, (hl)
        exx
        ld      h, d
        ld      l, e
        or      a
        jr      z, 8$
        ld      l, a
        ld      a, b
        cp      l
        sbc     a, a                    ; An id past the table is solid.
        jr      c, 5$
        ld      h, a
        push    de
        ld      d, h
        ld      e, l
        add     hl, hl
        add     hl, hl
        add     hl, de
        add     hl, hl
        add     hl, hl
        pop     de
        add     hl, de
8$:     ld      a, (hl)
5$:     exx
        and     c
        jr      nz, looked
        ld      a, (hl)
6$:     dec     b
        jr      z, 7$
        add     hl, de
        cp      (hl)                    ; The same id again needs no second look.
        jr      z, 6$
        jr      4$
7$:     xor     a
        jr      looked

edge:   sbc     a, a
looked: pop     bc
        pop     de
        pop     ix
        and     c
        ret

; The cells along one axis of the map at HL: those ahead if bit 0 (back) or 1 (on) of A is set, or
; else those that the body is over. DE gets the first that is in the map, and A how many are. Sets
; carry if any is past a solid edge.
span:   ld      de, #MAP_WIDTH
        add     hl, de
        call    extent
        rra
        jr      nc, 1$
        dec     de
        ld      b, d
        ld      c, e
        jr      2$
1$:     rra
        jr      nc, 2$
        inc     bc
        ld      d, b
        ld      e, c
2$:     bit     7, d
        jr      z, 3$
        call    rule
        ret     c
        ld      de, #0
        bit     7, b
        ret     nz
3$:     ld      a, c
        sub     (hl)
        inc     hl
        ld      a, b
        sbc     a, (hl)
        jr      c, 4$
        call    rule
        ret     c
        ld      b, (hl)
        dec     hl
        ld      c, (hl)
        dec     bc
        ld      a, c
        sub     e
        ld      a, b
        sbc     a, d
        ld      a, #0
        ccf
        ret     nc
4$:     ld      a, e
        and     #0xF8
        ld      l, a
        srl     d
        rr      e
        srl     d
        rr      e
        srl     d
        rr      e
        ld      a, c
        sub     l
        rra
        rra
        rra
        and     #0x1F
        inc     a
        ret

; DE and BC get the body's first and last pixels. Keeps A and HL.
extent: ex      af, af'
        ld      e, _body_start(ix)
        ld      d, _body_start + 1(ix)
        ld      a, _body_size(ix)
        dec     a
        add     a, e
        ld      c, a
        adc     a, d
        sub     c
        ld      b, a
        ex      af, af'
        ret

; HL gets DE times BC.
multiply:
        ld      hl, #0
        inc     d
        jr      2$
1$:     add     hl, bc
2$:     dec     d
        jr      nz, 1$
        ld      a, e
        .rept   8
        add     hl, hl
        add     a, a
        jr      nc, . + 3
        add     hl, bc
        .endm
        ret

; Sets carry if the edge whose rule is at HL + 4 is solid, and otherwise zeroes A.
rule:   push    hl
        inc     hl
        inc     hl
        inc     hl
        inc     hl
        ld      a, (hl)
        pop     hl
        sub     #1
        ret

; Along one axis of the map at HL, keeps the body within the range of coordinates, and adds OUT to E
; if it is wholly past an open edge. Keeps BC and D.
cross_edges:
        push    bc
        ld      bc, #MAP_WIDTH + 1
        add     hl, bc
        pop     bc
        ld      a, _body_start + 1(ix)
        cp      #>COORD_MAX - 1
        jr      nc, 1$
        cp      (hl)
        ret     c                       ; It starts in the map, and far from the last coordinate.
1$:     dec     hl
        push    bc
        push    de
        call    extent
        bit     7, d
        jr      nz, 3$
        ld      a, c
        sub     #<COORD_MAX
        ld      a, b
        sbc     a, #>COORD_MAX
        jr      c, 2$
        ld      a, #<COORD_MAX          ; The low byte is 0, so this always borrows.
        sub     _body_size(ix)
        ld      e, a
        ld      d, #>COORD_MAX - 1
        ld      _body_start(ix), e
        ld      _body_start + 1(ix), d
2$:     ld      a, e
        sub     (hl)
        inc     hl
        ld      a, d
        sbc     a, (hl)
        jr      5$
3$:     ld      a, d
        cp      #>-COORD_MAX
        jr      nc, 4$
        ld      _body_start(ix), #0
        ld      _body_start + 1(ix), #>-COORD_MAX
4$:     ld      a, b
        rla
        ccf
5$:     pop     de
        pop     bc
        call    nc, rule
        ret     c
        set     OUT_BIT, e
        ret

        .area _DATA
map:    .ds     2
columns:
        .ds     2
rows:   .ds     1
open:   .ds     1                       ; A direction seen to be open since the body last moved.
