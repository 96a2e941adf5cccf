/* Caves on the desktop. Arrows move and climb, Z or space jumps, and X throws a bomb. */
#include "caves.h"
#include "desktop.h"

int main(int argc, char **argv)
{
    caves_port = (caves_settings){20000, "PRESS Z", "Z JUMPS, X THROWS A BOMB"};
    return desktop_main(&caves_game, argc, argv);
}
