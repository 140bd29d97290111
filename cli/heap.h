#ifndef CLI_HEAP_H
#define CLI_HEAP_H

/* Starts the heap on huge pages, where the system has them. Faulting in small ones takes a fifth
 * of the time on a plan of a thousand instances. Call it first. */
void cli_prepare_heap(void);

#endif
