/* Main RAM is 4 MB. The stack has the 60 KB above DATA, and the firmware the last 4 KB. */
MEMORY { CODE : ORIGIN = 0x02000000, LENGTH = 4M - 64K }
REGION_ALIAS("DATA", CODE);
stack_top = 0x023FF000;
INCLUDE sections.ld
