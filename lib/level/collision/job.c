#include "collision/job.h"

#include <string.h>

bool plat_count_work(plat_collision *job, uint64_t steps)
{
    const uint64_t limit = 2000000000;
    job->work += steps < limit ? steps : limit;
    return job->work < limit ||
           plat_load_fail(job->loader, job->line,
                          "there are too many or too large shapes and properties to work through");
}

bool plat_first_mention(plat_collision *job, const char *sort, const char *name)
{
    uint32_t key = plat_table_key((uint32_t)job->line, sort, strlen(sort));
    size_t length = strlen(name);
    uint32_t *said = plat_table_at(job->loader, &job->said, plat_table_key(key, name, length));
    return plat_count_work(job, length) && said && !(*said)++;
}
