@ The ARM9's entry point. The loader has put code and data in main RAM.
    .section .start, "ax"
    .arm
    .global _start
_start:
    mov r0, #0x04000000
    str r0, [r0, #0x208]            @ IME off: only bit 0 counts.
    msr cpsr_c, #0xDF               @ System mode, with interrupts masked.
    ldr r0, =0x2078
    mcr p15, 0, r0, c1, c0, 0       @ Protection, caches and TCM off.
    mov r0, #0
    mcr p15, 0, r0, c7, c5, 0       @ Empty both caches.
    mcr p15, 0, r0, c7, c6, 0

    @ The caches work only through the protection unit.
    mov r1, #0x35
    mcr p15, 0, r1, c6, c0, 0       @ Region 0: the first 128 MB.
    ldr r1, =0x0200002B
    mcr p15, 0, r1, c6, c1, 0       @ Region 1: main RAM, 4 MB.
    .irp region, c2, c3, c4, c5, c6, c7
    mcr p15, 0, r0, c6, \region, 0
    .endr
    mov r1, #2
    mcr p15, 0, r1, c2, c0, 0       @ Region 1 has the data cache,
    mcr p15, 0, r1, c2, c0, 1       @ the instruction cache
    mcr p15, 0, r1, c3, c0, 0       @ and the write buffer.
    mov r1, #0x33
    mcr p15, 0, r1, c5, c0, 2       @ Both can be read, written
    mcr p15, 0, r1, c5, c0, 3       @ and run.
    ldr r1, =0x307D
    mcr p15, 0, r1, c1, c0, 0       @ Protection and caches on.

    ldr sp, =stack_top
    b run_main

    .global halt
    .type halt, %function
halt:
    mov r0, #0
    mcr p15, 0, r0, c7, c0, 4
    bx lr
