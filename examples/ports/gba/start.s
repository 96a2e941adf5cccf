@ The cartridge header and the entry point.
    .section .start, "ax"
    .arm
    .global _start
_start:
    b begin
    .org 0xB2                       @ Nintendo's logo and the title stay blank.
    .byte 0x96
    .org 0xBD
    .byte -(0x96 + 0x19) & 0xFF     @ The checksum of 0xA0 to 0xBC.
    .org 0xE4                       @ Past the bytes that the BIOS fills for a link-cable boot.
begin:
    msr cpsr_c, #0xDF               @ System mode, with interrupts masked.
    ldr sp, =stack_top
    b run_main

    .global halt
    .type halt, %function
halt:
    swi 0x020000
    bx lr
