/* A port's script names the regions CODE and DATA, sets stack_top, and includes this. The link
 * fails when a region overflows. */
ENTRY(_start)
SECTIONS
{
    .text : {
        KEEP(*(.start))
        *(.text .text.* .rodata .rodata.*)
    } > CODE
    .data : ALIGN(8) {
        data_start = .;
        *(.data .data.*)
        data_end = .;
    } > DATA AT > CODE
    data_image = LOADADDR(.data);
    .bss (NOLOAD) : ALIGN(8) {
        bss_start = .;
        *(.bss .bss.* COMMON)
        bss_end = .;
    } > DATA
    /DISCARD/ : { *(.ARM.exidx*) }
}
