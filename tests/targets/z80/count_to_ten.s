; ld b (7), 9 djnz taken (13 each), 1 not (8), ret (10): 142 T-states.
        .module count_to_ten
        .area _CODE
_count_to_ten::
        ld      b, #10
1$:     djnz    1$
        ret
