// The commands of landfall-headless, one file each. Each takes the command line from its own name
// on, and gives the exit code.
#pragma once

int lf_command_run(int argc, char **argv);
int lf_command_serve(int argc, char **argv);
int lf_command_dat(int argc, char **argv);
int lf_command_decode(int argc, char **argv);
int lf_command_probe(int argc, char **argv);
int lf_command_where(int argc, char **argv);
int lf_command_route(int argc, char **argv);
