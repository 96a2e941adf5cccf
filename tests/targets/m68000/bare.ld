/* A program for m68000-run, whose RAM starts as zeros. */
ENTRY(start)
MEMORY
{
    rom : ORIGIN = 0x1000, LENGTH = 0xFF000
    ram : ORIGIN = 0x100000, LENGTH = 0x10000
}
SECTIONS
{
    .text : {
        KEEP(*(.start))
        *(.text .text.*)
    } > rom
    .rodata : { *(.rodata .rodata.* .got .got.plt) } > rom
    .data : { *(.data .data.*) } > ram AT > rom
    .bss : { *(.bss .bss.* COMMON) } > ram
    /DISCARD/ : { *(.eh_frame .note.*) }
}
data_start = ADDR(.data);
data_end = data_start + SIZEOF(.data);
data_image = LOADADDR(.data);
