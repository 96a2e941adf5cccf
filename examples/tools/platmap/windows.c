/* Where platmap starts on Windows. It gives main() what other systems do: arguments in UTF-8, and
 * an output that keeps its bytes. */
#include "batch.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

int main(int argc, char **argv);
int wmain(int count, wchar_t **wide);

/* The C library must not take a key script such as R*3 for a pattern of file names. */
int _dowildcard = 0; /* NOLINT(bugprone-reserved-identifier): mingw asks for it. */

static char *narrow(const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = malloc((size_t)size);
    if (text)
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

int wmain(int count, wchar_t **wide)
{
    char **words = calloc((size_t)count + 1, sizeof *words);
    int made = 0, status = BAD_INPUT;
    while (words && made < count && (words[made] = narrow(wide[made])) != NULL)
        made++;
    _setmode(_fileno(stdout), _O_BINARY);
    /* The console outlives the program, so it gets its own code page back. */
    UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    if (made == count)
        status = main(count, words);
    fflush(NULL);
    SetConsoleOutputCP(code_page);
    while (made--)
        free(words[made]);
    free(words);
    return status;
}
