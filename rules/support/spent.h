/* The names that the rules of needed-for-creation share. */
#ifndef RULES_SPENT_H
#define RULES_SPENT_H

#define LG_NEEDED_FOR_CREATION "needed_for_creation"
/* On an object that was destroyed in the apply that made it: only its record is left. */
#define LG_STORED_SPENT "stored_spent"

#endif
