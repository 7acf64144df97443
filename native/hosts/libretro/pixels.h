// The engine draws in columns, from the bottom up, because most of a view is walls and their pixels then lie side by
// side. A frontend takes rows.
#ifndef PIXELS_H
#define PIXELS_H

#include <stdint.h>

/** Each side is at least eight. */
void columns_to_rows(const int32_t *columns, int32_t *rows, int32_t width, int32_t height);

#endif
