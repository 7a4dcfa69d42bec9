/*
 * `pause TABLES REQUESTS` makes each request through the C library, from the first after loading,
 * and prints the nanoseconds of each. The slowest has the collector's longest pause in it.
 */
#include "requests.h"

int main(int count, char **arguments) {
  check(count != 3);
  narc_world world;
  check(narc_create_world(load(arguments[1]), 1, &world));
  FILE *requests = fopen(arguments[2], "r");
  check(requests == NULL);
  printf("frames");
  for (char request[REQUEST_SIZE]; fgets(request, sizeof request, requests) != NULL;) {
    long long start = now();
    make_request(world, request);
    printf(" %lld", now() - start);
  }
  puts("");
  return 0;
}
