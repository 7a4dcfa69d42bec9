/*
 * The memory of Java's objects: pages from the allocator, each of cells of one size. A large object
 * has a page to itself. Small ones are not left to the allocator, since malloc() would scatter
 * them, and may put off the work of many a free() until one call does it all.
 */

/* The largest cell that shares its page. With 0, a sanitizer sees each object's bounds and end. */
#ifndef LARGEST_SHARED
#define LARGEST_SHARED 256
#endif

enum { PAGE_BYTES = 8192, CELL_ALIGNMENT = 8 };

/* The colour of a cell that holds no object. collector.c gives the others. */
enum { VACANT = 0 };

/* What comes before each object. */
typedef struct cell {
  _Alignas(CELL_ALIGNMENT) struct cell *next; /* in its page if it is vacant, or else to scan */
  int32_t size;                               /* with its object */
  int32_t colour;
} cell;

/* What comes before a page's cells. */
typedef struct page {
  _Alignas(CELL_ALIGNMENT) struct page *next;
  struct page *next_open; /* among those with a vacant cell of its size */
  cell *vacant;
  int32_t cell_size, cell_count;
} page;

/* Each page is on one of these lists. */
static page *swept_pages, *unswept_pages;

/* By the size of their cells, the swept pages that have a vacant one. */
static page *open_pages[LARGEST_SHARED / CELL_ALIGNMENT + 1];

static TeaVM_Object *object_in(cell *holder) { return (TeaVM_Object *)(holder + 1); }

static cell *cell_of(TeaVM_Object *object) { return (cell *)object - 1; }

static cell *cell_at(page *holder, int32_t position) {
  return (cell *)((char *)(holder + 1) + position * holder->cell_size);
}

static void vacate(page *holder, cell *vacated) {
  *vacated = (cell){.next = holder->vacant, .size = holder->cell_size, .colour = VACANT};
  holder->vacant = vacated;
}

static void put_among_swept(page *added) {
  added->next = swept_pages;
  swept_pages = added;
  if (added->vacant != NULL && added->cell_size <= LARGEST_SHARED) {
    added->next_open = open_pages[added->cell_size / CELL_ALIGNMENT];
    open_pages[added->cell_size / CELL_ALIGNMENT] = added;
  }
}

static size_t page_size(int32_t cell_size, int32_t cell_count) {
  return sizeof(page) + (size_t)cell_size * (size_t)cell_count;
}

static page *add_page(int32_t cell_size, int32_t cell_count) {
  page *made = take_memory(page_size(cell_size, cell_count));
  if (made != NULL) {
    *made = (page){.cell_size = cell_size, .cell_count = cell_count};
    while (cell_count > 0) {
      vacate(made, cell_at(made, --cell_count));
    }
    put_among_swept(made);
  }
  return made;
}

/* Returns a cell for an object of so many bytes, or NULL if there is no memory. */
static cell *take_cell(int32_t object_size) {
  int32_t size = (int32_t)sizeof(cell) + ((object_size + CELL_ALIGNMENT - 1) & -CELL_ALIGNMENT);
  page **open = size <= LARGEST_SHARED ? &open_pages[size / CELL_ALIGNMENT] : NULL;
  page *holder = open == NULL    ? add_page(size, 1)
                 : *open == NULL ? add_page(size, PAGE_BYTES / size)
                                 : *open;
  if (holder == NULL) {
    return NULL;
  }
  cell *taken = holder->vacant;
  holder->vacant = taken->next;
  if (open != NULL && holder->vacant == NULL) {
    *open = holder->next_open;
  }
  return taken;
}

static void start_sweeping(void) {
  unswept_pages = swept_pages;
  swept_pages = NULL;
  memset(open_pages, 0, sizeof open_pages);
}

/* Frees the objects of the next unswept page that lack a colour, and returns its count of cells. */
static int32_t sweep_page(int32_t kept_colour) {
  page *swept = unswept_pages;
  unswept_pages = swept->next;
  swept->vacant = NULL;
  int32_t count = swept->cell_count, kept = 0;
  for (int32_t position = count - 1; position >= 0; position--) {
    cell *each = cell_at(swept, position);
    if (each->colour == kept_colour) {
      kept++;
    } else {
      if (each->colour != VACANT) {
        before_free(object_in(each));
      }
      vacate(swept, each);
    }
  }
  if (kept > 0) {
    put_among_swept(swept);
  } else {
    return_memory(swept, page_size(swept->cell_size, count));
  }
  return count;
}

static void free_all_pages(void) {
  enum { NO_COLOUR = -1 };
  while (unswept_pages != NULL || swept_pages != NULL) {
    if (unswept_pages == NULL) {
      start_sweeping();
    }
    sweep_page(NO_COLOUR);
  }
}
