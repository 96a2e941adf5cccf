/* A bare program whose output and status are known, as is the cost of its one call. */
int putchar(int character);

/* Each CPU has its own count_to_ten.s, which works out the cost from that CPU's manual. */
void count_to_ten(void);

static int zeroed;
static int initialised = 3;

int main(void)
{
    count_to_ten();
    count_to_ten();
    putchar('k');
    putchar('\n');
    return zeroed++ + initialised++;
}
