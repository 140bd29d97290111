/* The runs of a simulation as a picture: a bar for each operation, with outages marked. */
#ifndef LIFEGRAPH_TIMELINE_H
#define LIFEGRAPH_TIMELINE_H

#include <lifegraph/simulate.h>

/* A large run has a row for each block, and only so many rows. Linear in the operations. */
void lg_timeline_write_svg(const lg_simulation *simulation, lg_text *text);

#endif
