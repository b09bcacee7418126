/* Passes each line of standard input to the JSON entry point, and prints its answer. */
#include <stdio.h>
#include <string.h>

#include "stamina.h"

int main(void) {
    static char request[STAMINA_MAX_JSON];
    while (fgets(request, sizeof request, stdin)) {
        char *answer = stamina_json_answer(request, strlen(request));
        puts(answer);
        stamina_json_free(answer);
    }
    return 0;
}
