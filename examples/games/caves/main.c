/* Caves on the desktop. Arrows move and climb, Z or space jumps, and X throws a bomb. */
#include "caves.h"
#include "desktop.h"

int main(int argc, char **argv)
{
    caves_port = caves_on_pc;
    return desktop_main(&caves_game, argc, argv);
}
