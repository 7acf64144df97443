// What a checked build adds. A trap ends the host's call as `fail` does, with a message that begins "trap: ".

/** Each % in the cause stands for one of the two numbers. It allocates nothing, since that could fail too. */
DS_COLD _Noreturn void ds_trap(const char *where, const char *cause, int32_t first, int32_t second) {
  static char message[256];
  const char *parts[] = {"trap: ", where, ": ", cause};
  char *end = message, *limit = message + sizeof message - DS_DECIMAL_SIZE - 1;
  for (int part = 0; part < 4; part++) {
    for (const char *from = parts[part]; *from != 0 && end < limit; from++) {
      if (*from == '%' && parts[part] == cause) {
        end += ds_write_decimal(end, first);
        first = second;
      } else {
        *end++ = *from;
      }
    }
  }
  *end = 0;
  ds_fail(message);
}

#define DS_REQUIRE(promise, where, cause, first, second) ((promise) ? (void)0 : ds_trap(where, cause, first, second))

#define ds_check_present(reference, where) DS_REQUIRE((reference) != NULL, where, "null is used as an object", 0, 0)
#define ds_check_fits(exact, where, symbol, a, b) \
  DS_REQUIRE((exact) == (int32_t)(exact), where, symbol " overflows", a, b)
#define ds_check_divisor(b, where) DS_REQUIRE((b) != 0, where, "division by zero", 0, 0)
#define ds_check_index(index, length, where) \
  DS_REQUIRE(ds_unsigned_less(index, length), where, "index % is outside a length of %", index, length)
#define ds_check_filled(length, where) DS_REQUIRE((length) > 0, where, "an empty list is popped", 0, 0)
#define ds_check_shorter(wanted, length, where) \
  DS_REQUIRE(!ds_unsigned_less(length, wanted), where, "a list of % cannot be shortened to %", length, wanted)
#define ds_check_room(offset, count, length, where) \
  DS_REQUIRE((offset) >= 0 && (count) <= (length) - (offset), where, "% elements do not fit at %", count, offset)
#define ds_check_range(start, end, length, where) \
  DS_REQUIRE((start) >= (end) || ((start) >= 0 && (end) <= (length)), where, "% to % is out of range", start, end)
#define ds_check_size(length, where) DS_REQUIRE((length) >= 0, where, "an array cannot have a length of %", length, 0)
#define ds_check_latin1(code, where) DS_REQUIRE(ds_unsigned_less(code, 256), where, "% is not a Latin-1 code", code, 0)

DS_INLINE int64_t ds_exact_quotient(int64_t a, int32_t b) { return a / b; }
