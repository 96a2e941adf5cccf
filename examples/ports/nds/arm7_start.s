@ The ARM7's entry point. The loader has put code and data in its own RAM.
    .section .start, "ax"
    .arm
    .global _start
_start:
    mov r0, #0x04000000
    str r0, [r0, #0x208]            @ IME off: only bit 0 counts.
    msr cpsr_c, #0xD3               @ The BIOS has a stack of its own for `swi`.
    ldr sp, =stack_top
    msr cpsr_c, #0xDF               @ System mode, with interrupts masked.
    ldr sp, =stack_top - 0x100
    b run_main

    .global halt
    .type halt, %function
halt:
    swi 0x060000
    bx lr
