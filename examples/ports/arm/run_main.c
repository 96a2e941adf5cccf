/* Gives C its variables and calls main(). A port's start-up code jumps here once it has a stack. */
#include <string.h>

/* From sections.ld. */
extern char data_start[], data_end[], data_image[], bss_start[], bss_end[];

int main(void);
void run_main(void);

void run_main(void)
{
    memmove(data_start, data_image, (size_t)(data_end - data_start));
    memset(bss_start, 0, (size_t)(bss_end - bss_start));
    main();
}
