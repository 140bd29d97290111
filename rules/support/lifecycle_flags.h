#ifndef RULES_LIFECYCLE_FLAGS_H
#define RULES_LIFECYCLE_FLAGS_H

#define LG_STORED_PREVENT_DESTROY "stored_prevent_destroy"

#endif
