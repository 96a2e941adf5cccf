/* Variables go in the 256 KB of external RAM. The stack has the fast 32 KB, below the BIOS's part. */
MEMORY
{
    CODE : ORIGIN = 0x08000000, LENGTH = 32M
    DATA : ORIGIN = 0x02000000, LENGTH = 256K
}
stack_top = 0x03007F00;
INCLUDE sections.ld
