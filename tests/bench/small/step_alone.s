; Linked with the library and nothing else, this gives an image of just what a step needs.
        .module step_alone
        .globl  _plat_body_step
        .area _CODE
        .area _HOME
        .area _DATA
