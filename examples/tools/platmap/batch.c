/* Each core takes the next level that nobody has. Verdicts are printed in the order of the levels,
 * so the output is the same on any machine. */
#include "batch.h"

#include "verdict.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { THREADS_MAX = 256 };

typedef struct batch {
    const arguments *given;
    pthread_mutex_t lock; /* Guards the rest, and the output. */
    verdict **waiting; /* For each level, its verdict from when it is made until it is printed. */
    size_t begun, finished, printed, without_route;
    double progress_due;
    int status;
} batch;

typedef struct job {
    batch *batch;
    const char *path;
    double began;
} job;

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool is_out_of_time(void *user)
{
    const job *j = user;
    return seconds_on(CLOCK_THREAD_CPUTIME_ID) - j->began >= j->batch->given->seconds;
}

/* At most once a second. */
static void show_progress(void *user, const plat_route *route)
{
    const job *j = user;
    batch *b = j->batch;
    pthread_mutex_lock(&b->lock);
    if (seconds_on(CLOCK_MONOTONIC) >= b->progress_due) {
        b->progress_due = seconds_on(CLOCK_MONOTONIC) + 1;
        if (b->given->path_count > 1)
            fprintf(stderr, "%zu of %zu levels done\n", b->finished, b->given->path_count);
        else
            fprintf(stderr, "%s: searching, %lu states, %.0f%% of the memory\n", j->path,
                    (unsigned long)route->states, 100.0 * route->states / route->capacity);
    }
    pthread_mutex_unlock(&b->lock);
}

static void judge(job *j, verdict *v)
{
    const arguments *given = j->batch->given;
    plat_level_options load = given->load;
    plat_solve_options options = given->solve;
    if (!load.collision)
        load.collision = load.layer;
    options.progress = show_progress;
    options.stop = given->seconds > 0 ? is_out_of_time : NULL;
    options.user = j;
    v->path = j->path;
    v->level = plat_level_load(j->path, &load, &v->error);
    if (v->level && !plat_level_solve(v->level, &options, &v->solution, &v->error)) {
        plat_level_free(v->level);
        v->level = NULL;
    }
    v->seconds = seconds_on(CLOCK_THREAD_CPUTIME_ID) - j->began;
}

static void print_ready_verdicts(batch *b)
{
    for (; b->printed < b->given->path_count && b->waiting[b->printed]; b->printed++) {
        verdict *v = b->waiting[b->printed];
        int status = print_verdict(v, b->given);
        b->without_route += status != DONE;
        b->status = status > b->status ? status : b->status;
        plat_solution_free(&v->solution);
        plat_level_free(v->level);
        free(v);
    }
}

/* Solves levels until none is left. */
static void *work(void *user)
{
    batch *b = user;
    pthread_mutex_lock(&b->lock);
    for (verdict *v; b->begun < b->given->path_count && (v = calloc(1, sizeof *v));) {
        size_t index = b->begun++;
        pthread_mutex_unlock(&b->lock);
        judge(&(job){b, b->given->paths[index], seconds_on(CLOCK_THREAD_CPUTIME_ID)}, v);
        pthread_mutex_lock(&b->lock);
        b->waiting[index] = v;
        b->finished++;
        print_ready_verdicts(b);
    }
    pthread_mutex_unlock(&b->lock);
    return NULL;
}

static long count_cores(void)
{
#ifdef _WIN32
    return pthread_num_processors_np();
#else
    return sysconf(_SC_NPROCESSORS_ONLN);
#endif
}

static void work_on_every_core(batch *b)
{
    pthread_t threads[THREADS_MAX];
    long cores = count_cores(), started = 0;
    while (started < THREADS_MAX && started + 1 < cores &&
           (size_t)started + 1 < b->given->path_count &&
           pthread_create(&threads[started], NULL, work, b) == 0)
        started++;
    work(b);
    while (started--)
        pthread_join(threads[started], NULL);
}

int solve_levels(const arguments *given)
{
    size_t count = given->path_count;
    batch b = {given, PTHREAD_MUTEX_INITIALIZER, calloc(count, sizeof(verdict *)),
               .progress_due = seconds_on(CLOCK_MONOTONIC) + 1};
    if (b.waiting)
        work_on_every_core(&b);
    free(b.waiting);
    if (b.printed < count || ferror(stdout)) {
        fprintf(stderr, "%s\n",
                b.printed < count ? "out of memory" : "standard output: cannot be written");
        return BAD_INPUT;
    }
    if (count > 1)
        fprintf(stderr, "%zu of %zu levels have a route\n", count - b.without_route, count);
    return b.status;
}
