/* Each takes the words after its name, ended by a null, and returns the exit status. */
#ifndef TESTS_BENCH_COMMANDS_H
#define TESTS_BENCH_COMMANDS_H

int bench_features(char **arguments);
int bench_frame(char **arguments);
int bench_pairs(char **arguments);
int bench_steps(char **arguments);

#endif
