/* platplay: plays and edits levels, and plays the example games. */
#include "player.h"

#include "canvas.h"
#include "display.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char usage[] =
    " [LEVEL]\n"
    "Plays a level (.txt .csv .hex .plm .tmx .tmj .json .world .ldtk), and reloads it when saved.\n"
    "With no level, plays the DSi tutorial's game.\n"
    "\n"
    "  --playground         play a tour of every feature\n"
    "  --calc               play the calculator tutorial's game\n"
    "  --calc-scrolling     play the calculator game that scrolls\n"
    "\n"
    "  --show WAY           through its own tileset, or the backend wrapbg or fb96 (F2)\n"
    "  --edit               begin in the editor (Tab)\n"
    "  --meanings           begin on the screen that sets what collides (F3)\n"
    "  --new WxH            make LEVEL as an empty text level of that many cells, and edit it\n"
    "  --set KEY=VALUE      override a setting, such as feel=dsi or view=\"320 180\"\n"
    "  --level NAME         which level of an LDtk project or a world\n"
    "  --project FILE       Tiled's project, if not the nearest to the map\n"
    "  --collision NAMES    what collides, as NAME[=MEANING],...\n"
    "  --codec nibble|rows  how a .hex file is packed\n"
    "  --size WxH           the cells in a .hex file\n"
    "\n"
    "  --overlay            show boxes, contacts and the camera's dead zone (F1)\n";

static const struct option own_options[] = {{"playground", no_argument, NULL, 'P'},
                                            {"calc", no_argument, NULL, 'C'},
                                            {"calc-scrolling", no_argument, NULL, 'S'},
                                            {"overlay", no_argument, NULL, 'O'},
                                            {"show", required_argument, NULL, 'w'},
                                            {"edit", no_argument, NULL, 'e'},
                                            {"meanings", no_argument, NULL, 'm'},
                                            {"project", required_argument, NULL, 'p'},
                                            {"new", required_argument, NULL, 'n'},
                                            {"set", required_argument, NULL, 's'},
                                            {"level", required_argument, NULL, 'l'},
                                            {"collision", required_argument, NULL, 'c'},
                                            {"codec", required_argument, NULL, 'k'},
                                            {"size", required_argument, NULL, 'z'},
                                            {0}};

static player_options options = {.show = -1};
static const char **settings;
static plat_point new_size;
static int game_code, level_code; /* The last option of each kind. Capitals need no level. */

static const char *name_of(int code)
{
    const struct option *option = own_options;
    while (option->val != code)
        option++;
    return option->name;
}

static plat_point read_size(int code, const char *text)
{
    char *end;
    long columns = strtol(text, &end, 10), rows = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    if (*end || columns < 1 || rows < 1 || columns > PLAT_LEVEL_MAX_CELLS / rows)
        desktop_fail("--%s: '%s' is not a size such as 32x24, of at most %d cells", name_of(code),
                     text, PLAT_LEVEL_MAX_CELLS);
    return (plat_point){(plat_coord)columns, (plat_coord)rows};
}

static int read_way(const char *text)
{
    static const char *const ways[SHOW_COUNT] = {"tileset", "wrapbg", "fb96"};
    for (int way = 0; way < SHOW_COUNT; way++)
        if (strcasecmp(text, ways[way]) == 0)
            return way;
    desktop_fail("--show: '%s' is not tileset, wrapbg or fb96", text);
}

static void take(int code, const char *value)
{
    if (code >= 'a')
        level_code = code;
    switch (code) {
    case 'O':
        options.overlay = true;
        break;
    case 'w':
        options.show = read_way(value);
        break;
    case 'n':
        new_size = read_size(code, value);
        options.edit = true;
        break;
    case 'e':
        options.edit = true;
        break;
    case 'm':
        options.meanings = true;
        break;
    case 'p':
        options.level.project = value;
        break;
    case 's':
        settings[options.level.setting_count++] = value;
        break;
    case 'l':
        options.level.level = value;
        break;
    case 'c':
        options.level.collision = value;
        break;
    case 'k':
        options.level.codec = value;
        break;
    case 'z':
        options.level.columns = read_size(code, value).x;
        options.level.rows = read_size(code, value).y;
        break;
    default:
        game_code = code;
    }
}

static void quit(int number)
{
    (void)number;
    raise(SIGTERM);
}

/* SDL turns SIGINT and SIGTERM into a request to quit, which saves edits and recordings. A closed
 * terminal should do the same, and a message that nobody reads should not end the program. */
static void catch_signals(void)
{
    static const int endings[] = {SIGHUP, SIGQUIT};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        struct sigaction before, action = {.sa_handler = quit};
        if (sigaction(endings[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(endings[i], &action, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
}

int main(int argc, char **argv)
{
    options.level.settings = settings = allocate((size_t)argc, sizeof *settings);
    desktop_parse(&options.desktop, &(desktop_command){usage, own_options, take, 1}, argc, argv);
    const char *path = argv[optind];
    if (path && game_code)
        desktop_fail("--%s takes no level", name_of(game_code));
    if (!path && level_code)
        desktop_fail("--%s needs a level", name_of(level_code));

    catch_signals();
    plat_level_error error;
    if (new_size.x && !session_create(path, new_size.x, new_size.y, &error))
        desktop_fail("%s", error.text);
    if (path)
        return play_level(path, &options);
    if (game_code == 'C' || game_code == 'S')
        return play_calc_game(game_code == 'C' ? &calc_room_game : &calc_ruins_game, &options);
    return play_game(game_code == 'P' ? &playground_game : &dsi_game, &options);
}
