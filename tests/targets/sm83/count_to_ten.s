; ld b (8), 10 dec b (4 each), 9 jr taken (12 each), 1 not (8), ret (16): 180 T-states.
        .module count_to_ten
        .area _CODE
_count_to_ten::
        ld      b, #10
1$:     dec     b
        jr      nz, 1$
        ret
