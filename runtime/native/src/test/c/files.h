/* Reads files, for the test programs. */
#include <stdio.h>
#include <stdlib.h>

typedef struct file {
  char *bytes; /* with a zero after them */
  size_t size;
} file;

static inline file read_file(const char *path) {
  FILE *in = fopen(path, "rb");
  if (in == NULL || fseek(in, 0, SEEK_END) != 0) {
    perror(path);
    exit(2);
  }
  file read = {.size = (size_t)ftell(in)};
  read.bytes = calloc(read.size + 1, 1);
  rewind(in);
  if (read.bytes == NULL || fread(read.bytes, 1, read.size, in) != read.size) {
    perror(path);
    exit(2);
  }
  fclose(in);
  return read;
}
