ENTRY(start)
MEMORY
{
    rom : ORIGIN = 0, LENGTH = 4M
    ram : ORIGIN = 0xFF0000, LENGTH = 60K /* The rest is the stack. */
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
rom_end = data_image + SIZEOF(.data);
