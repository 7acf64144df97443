// The runtime that opens every translated program: arithmetic, failure, the collected heap, strings and arrays.
#include <stdarg.h>

// These find fault with the source's logic, or with what is left of it once a target's constants are folded.
#pragma GCC diagnostic ignored "-Waddress"
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Wtype-limits"
#pragma GCC diagnostic ignored "-Wunused-but-set-parameter"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"
#pragma GCC diagnostic ignored "-Wunused-const-variable"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"
#ifdef __clang__
#pragma GCC diagnostic ignored "-Wself-assign"
#pragma GCC diagnostic ignored "-Wxor-used-as-pow"
#else
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#pragma GCC diagnostic ignored "-Wstringop-overread"
#endif

#define DS_SHARED static __attribute__((unused, noinline))
#define DS_INLINE static inline __attribute__((unused, always_inline))
#define DS_COLD static __attribute__((unused, cold, noinline))
#define DS_FALL_THROUGH __attribute__((fallthrough))

// Arithmetic

#define ds_add(a, b) ((int32_t)((uint32_t)(a) + (uint32_t)(b)))
#define ds_subtract(a, b) ((int32_t)((uint32_t)(a) - (uint32_t)(b)))
#define ds_multiply(a, b) ((int32_t)((uint32_t)(a) * (uint32_t)(b)))
#define ds_negate(a) ds_subtract(0, a)
#define ds_shift_left(a, count) ((int32_t)((uint32_t)(a) << (count)))
#define ds_shift_unsigned(a, count) ((int32_t)((uint32_t)(a) >> (count)))
#define ds_unsigned_less(a, b) ((uint32_t)(a) < (uint32_t)(b))
#define ds_fixed_mul(a, b) ((int32_t)((int64_t)(a) * (b) >> 16))

DS_INLINE int32_t ds_abs(int32_t a) { return a < 0 ? ds_negate(a) : a; }
DS_INLINE int32_t ds_min(int32_t a, int32_t b) { return a < b ? a : b; }
DS_INLINE int32_t ds_max(int32_t a, int32_t b) { return a > b ? a : b; }
DS_INLINE int32_t ds_leading_zeros(int32_t a) { return a == 0 ? 32 : __builtin_clz((uint32_t)a); }

#if defined(__arm__) && !defined(__ARM_FEATURE_IDIV) && defined(__ARM_FP) && __ARM_FP & 8
// There is no divide instruction, but there are doubles. A quotient that is not whole lies at least 2^-47 of itself
// from one that is, so rounding it to 53 bits cannot change what it truncates to.
DS_INLINE int32_t ds_divide(int32_t a, int32_t b) { return (int32_t)((double)a / b); }
DS_INLINE int32_t ds_remainder(int32_t a, int32_t b) { return a - ds_divide(a, b) * b; }
DS_INLINE int32_t ds_fixed_quotient(int32_t a, int32_t b) { return (int32_t)(a * 65536.0 / b); }
DS_INLINE int32_t ds_unsigned_divide(uint32_t a, uint32_t b) { return (int32_t)(uint32_t)((double)a / b); }
#else
DS_INLINE int32_t ds_divide(int32_t a, int32_t b) { return a / b; }
DS_INLINE int32_t ds_remainder(int32_t a, int32_t b) { return a % b; }
DS_INLINE int32_t ds_fixed_quotient(int32_t a, int32_t b) { return (int32_t)((int64_t)a * 65536 / b); }
DS_INLINE int32_t ds_unsigned_divide(uint32_t a, uint32_t b) { return (int32_t)(a / b); }
#endif

// Failure

#if __STDC_HOSTED__
#include <setjmp.h>
static jmp_buf ds_landing;
#define DS_FAILED() setjmp(ds_landing)
#define DS_UNWIND() longjmp(ds_landing, 1)
#else
static void *ds_landing[5];
#define DS_FAILED() __builtin_setjmp(ds_landing)
#define DS_UNWIND() __builtin_longjmp(ds_landing, 1)
#endif

static const char *ds_failure;
/** A call is under way. One made from inside it must leave failure and collection to it, since its locals are live. */
static bool ds_inside;

DS_COLD _Noreturn void ds_fail(const char *message) {
  ds_failure = message;
  ds_inside = false;
  DS_UNWIND();
}

const char *engine_failure(void) { return ds_failure; }

// The heap

/** Marks what an object refers to. */
typedef void ds_tracer(const void *object);

typedef struct ds_block {
  struct ds_block *next;
  /** Null until the block is marked. Then it links the blocks that wait to be traced, so marking never recurses. */
  struct ds_block *waiting;
  ds_tracer *trace;
  uint32_t size;
  /** Last, so that it lies just before an array's elements. */
  int32_t length;
} ds_block;

_Static_assert(offsetof(ds_block, length) + sizeof(int32_t) == sizeof(ds_block), "the length must end the header");

static struct {
  ds_block *blocks;
  /** Bytes held now, and just after the last collection. */
  size_t held, survived;
  size_t count;
  uint64_t allocated;
  /** While collecting: the blocks, hashed by address. */
  ds_block **buckets;
  size_t mask;
  ds_block *waiting;
} ds_heap;

static void *ds_try_allocate(int32_t length, size_t element_size, ds_tracer *trace) {
  // The extra byte ends a string for C, and gives an empty array an address of its own.
  uint64_t size = sizeof(ds_block) + (uint64_t)length * element_size + 1;
  ds_block *block = length >= 0 && size <= INT32_MAX ? host_allocate((size_t)size) : NULL;
  if (block == NULL) return NULL;
  __builtin_memset(block, 0, (size_t)size);
  *block = (ds_block){ds_heap.blocks, NULL, trace, (uint32_t)size, length};
  ds_heap.blocks = block;
  ds_heap.count++;
  ds_heap.held += (size_t)size;
  ds_heap.allocated += size;
  return block + 1;
}

DS_SHARED __attribute__((malloc, returns_nonnull)) void *
ds_allocate(int32_t length, size_t element_size, ds_tracer *trace) {
  void *object = ds_try_allocate(length, element_size, trace);
  if (object == NULL) ds_fail(length < 0 ? "An array cannot have a negative length." : "There is not enough memory.");
  return object;
}

static ds_block **ds_bucket(const void *object) {
  return &ds_heap.buckets[(uint32_t)((uintptr_t)object >> 3) * 0x9e3779b1u >> 8 & ds_heap.mask];
}

/** Looks the address up and never follows it, so it may be null, static, or memory that a host lent and has freed. */
static void ds_mark(const void *object) {
  if (object == NULL) return;
  ds_block *block = *ds_bucket(object);
  while (block != NULL && block + 1 != object) block = block->next;
  if (block == NULL || block->waiting != NULL) return;
  block->waiting = ds_heap.waiting != NULL ? ds_heap.waiting : block;
  ds_heap.waiting = block;
}

/** Moves each block from the list to a bucket. Where there is no memory for more buckets, a few do. */
static void ds_hash_blocks(ds_block **few, size_t size) {
  size_t wanted = size;
  while (wanted < ds_heap.count) wanted *= 2;
  ds_block **many = wanted > size ? host_allocate(wanted * sizeof *many) : NULL;
  ds_heap.buckets = many != NULL ? many : few;
  ds_heap.mask = (many != NULL ? wanted : size) - 1;
  __builtin_memset(ds_heap.buckets, 0, (ds_heap.mask + 1) * sizeof *many);
  while (ds_heap.blocks != NULL) {
    ds_block *block = ds_heap.blocks, **bucket = ds_bucket(block + 1);
    ds_heap.blocks = block->next;
    block->next = *bucket;
    *bucket = block;
  }
}

/** Frees the unmarked blocks of a chain, and puts the others back in the list. */
static void ds_sweep(ds_block *chain) {
  while (chain != NULL) {
    ds_block *block = chain;
    chain = block->next;
    if (block->waiting != NULL) {
      block->waiting = NULL;
      block->next = ds_heap.blocks;
      ds_heap.blocks = block;
    } else {
      ds_heap.count--;
      ds_heap.held -= block->size;
      host_free(block);
    }
  }
}

static void ds_mark_roots(void);

DS_COLD void ds_collect(const void *result) {
  static ds_block *few[256];
  ds_hash_blocks(few, sizeof few / sizeof *few);
  ds_mark(result);
  ds_mark(ds_failure);
  ds_mark_roots();
  while (ds_heap.waiting != NULL) {
    ds_block *block = ds_heap.waiting;
    ds_heap.waiting = block->waiting != block ? block->waiting : NULL;
    if (block->trace != NULL) block->trace(block + 1);
  }
  for (size_t i = 0; i <= ds_heap.mask; i++) ds_sweep(ds_heap.buckets[i]);
  if (ds_heap.buckets != few) host_free(ds_heap.buckets);
  ds_heap.survived = ds_heap.held;
}

/** Ends a host's call. Waiting for the heap to grow by an eighth keeps collecting in proportion to allocating. */
DS_SHARED void ds_leave(const void *result) {
  ds_failure = NULL;
  ds_inside = false;
  if (ds_heap.held - ds_heap.survived > 65536 + ds_heap.survived / 8) ds_collect(result);
}

void engine_collect(void) { ds_collect(NULL); }
size_t engine_live_bytes(void) { return ds_heap.held; }
uint64_t engine_allocated_bytes(void) { return ds_heap.allocated; }
void *engine_new_array(int32_t length, size_t element_size) { return ds_try_allocate(length, element_size, NULL); }

void engine_close(void) {
  ds_sweep(ds_heap.blocks);
  __builtin_memset(&ds_heap, 0, sizeof ds_heap);
  ds_failure = NULL;
}

// Arrays

#define DS_ARRAY(Element, size) struct { int32_t length; Element items[size]; }

/** Gives static memory its first contents, which are zero after those that are spelt out. */
DS_COLD void ds_reset(void *memory, size_t size, const void *initial, size_t given) {
  if (given > 0) __builtin_memcpy(memory, initial, given);
  __builtin_memset((char *)memory + given, 0, size - given);
}

/** A position as JavaScript takes it: counted from the end if negative, and kept inside. */
DS_INLINE int32_t ds_clamp(int32_t position, int32_t length) {
  return position < 0 ? ds_max(position + length, 0) : ds_min(position, length);
}

#define DS_FILL(name, Element)                                                                  \
  static inline __attribute__((unused)) Element *name(Element *array, int32_t value, int32_t start, int32_t end) { \
    start = ds_clamp(start, engine_length(array));                                              \
    end = ds_clamp(end, engine_length(array));                                                  \
    if (sizeof *array == 1 || value == 0 || value == -1) {                                      \
      if (start < end) __builtin_memset(array + start, value & 255, (size_t)(end - start) * sizeof *array); \
    } else {                                                                                    \
      for (; start + 8 <= end; start += 8) {                                                    \
        for (int i = 0; i < 8; i++) array[(size_t)start + i] = (Element)value;                  \
      }                                                                                         \
      for (; start < end; start++) array[start] = (Element)value;                               \
    }                                                                                           \
    return array;                                                                               \
  }

DS_FILL(ds_fill_int8, int8_t)
DS_FILL(ds_fill_uint8, uint8_t)
DS_FILL(ds_fill_int16, int16_t)
DS_FILL(ds_fill_uint16, uint16_t)
DS_FILL(ds_fill_int32, int32_t)

DS_INLINE void ds_copy(void *array, const void *source, int32_t offset, size_t size) {
  __builtin_memmove((char *)array + offset * size, source, engine_length(source) * size);
}

DS_SHARED void ds_copy_within(void *array, int32_t target, int32_t start, int32_t end, size_t size) {
  int32_t length = engine_length(array);
  target = ds_clamp(target, length);
  start = ds_clamp(start, length);
  int32_t count = ds_min(ds_clamp(end, length) - start, length - target);
  if (count > 0) __builtin_memmove((char *)array + target * size, (char *)array + start * size, count * size);
}

// Lists

/** The old items are left to the collector: they may be static. */
DS_COLD void *ds_grow(const void *items, int32_t length, int32_t capacity, size_t size) {
  void *larger = ds_allocate(capacity, size, NULL);
  return length > 0 ? __builtin_memcpy(larger, items, length * size) : larger;
}

#define DS_LIST(List, Item)                                                       \
  struct List {                                                                   \
    Item *items;                                                                  \
    int32_t length, capacity;                                                     \
  };                                                                              \
  DS_INLINE void List##_push(List *list, Item item) {                             \
    if (list->length == list->capacity) {                                         \
      int32_t capacity = ds_add(list->length, list->length / 2 + 4);              \
      list->items = ds_grow(list->items, list->length, capacity, sizeof item);    \
      list->capacity = capacity;                                                  \
    }                                                                             \
    list->items[list->length++] = item;                                           \
  }                                                                               \
  DS_INLINE Item List##_pop(List *list) { return list->items[--list->length]; }

// Strings

#define ds_code(string, index) ((const uint8_t *)(string))[index]

DS_SHARED const char *ds_string(const char *characters, int32_t length) {
  return __builtin_memcpy(ds_allocate(length, 1, NULL), characters, length);
}

const char *engine_new_string(const char *text) {
  // Volatile, or a compiler turns the loop into a call of strlen.
  volatile int32_t length = 0;
  while (text[length] != 0) length++;
  char *string = engine_new_array(length, 1);
  return string != NULL ? __builtin_memcpy(string, text, length) : NULL;
}

DS_SHARED bool ds_same(const char *a, const char *b) {
  if (a == b || a == NULL || b == NULL) return a == b;
  return engine_length(a) == engine_length(b) && __builtin_memcmp(a, b, engine_length(a)) == 0;
}

DS_SHARED const char *ds_slice(const char *string, int32_t start, int32_t end) {
  start = ds_clamp(start, engine_length(string));
  return ds_string(string + start, ds_max(ds_clamp(end, engine_length(string)) - start, 0));
}

DS_INLINE const char *ds_text(const uint8_t *bytes, int32_t start, int32_t end) {
  return start < end ? ds_string((const char *)bytes + start, end - start) : ds_string("", 0);
}

/** Strings of one character are never allocated, since longer ones are often built from them. */
DS_INLINE const char *ds_character(int32_t code) {
  static DS_ARRAY(char, 2) characters[256];
  characters[code & 255].length = 1;
  characters[code & 255].items[0] = (char)code;
  return characters[code & 255].items;
}

#define DS_DECIMAL_SIZE 11

/** Returns how many characters it wrote. */
DS_SHARED int32_t ds_write_decimal(char *into, int32_t number) {
  char digits[DS_DECIMAL_SIZE], *end = digits + sizeof digits, *first = end;
  uint32_t rest = (uint32_t)ds_abs(number);
  do *--first = (char)('0' + rest % 10);
  while ((rest /= 10) != 0);
  if (number < 0) *--first = '-';
  __builtin_memcpy(into, first, end - first);
  return (int32_t)(end - first);
}

DS_SHARED const char *ds_decimal(int32_t number) {
  char digits[DS_DECIMAL_SIZE];
  return ds_string(digits, ds_write_decimal(digits, number));
}

DS_SHARED const char *ds_join(int count, ...) {
  va_list parts;
  int64_t length = 0;
  va_start(parts, count);
  for (int i = 0; i < count; i++) length += engine_length(va_arg(parts, const char *));
  va_end(parts);
  char *joined = ds_allocate(length < INT32_MAX ? (int32_t)length : INT32_MAX, 1, NULL), *end = joined;
  va_start(parts, count);
  for (int i = 0; i < count; i++) {
    const char *part = va_arg(parts, const char *);
    end = (char *)__builtin_memcpy(end, part, engine_length(part)) + engine_length(part);
  }
  va_end(parts);
  return joined;
}
