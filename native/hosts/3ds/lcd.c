#include "lcd.h"

#include "bytes.h"
#include "ipc.h"

enum { REGISTERS = 0x400000, TOP_TIMING = 0x400, BOTTOM_TIMING = 0x500, VRAM = 0x18300000 };

typedef struct {
  uint32_t offset, value;
  /** The bits to change, or 0 for all. */
  uint32_t mask;
} Write;

static const Write before[] = {{0x1000, 0, 0}, {0x1080, 0x12345678, 0}, {0x10C0, 0xFFFFFFF0, 0}, {0x10D0, 1, 0},
                               {0x1914, 1, 0}};

static const struct {
  uint32_t offset, top, bottom;
} timing[] = {
    {0x00, 0x1C2, 0x1C2},           {0x04, 0xD1, 0xD1},             {0x08, 0x1C1, 0x1C1},
    {0x0C, 0x1C1, 0x1C1},           {0x10, 0, 0xCD},                {0x14, 0xCF, 0xCF},
    {0x18, 0xD1, 0xD1},             {0x1C, 0x01C501C1, 0x01C501C1}, {0x20, 0x10000, 0x10000},
    {0x24, 0x19D, 0x19D},           {0x28, 2, 0x52},                {0x2C, 0x192, 0x192},
    {0x30, 0x192, 0x192},           {0x34, 0x192, 0x4F},            {0x38, 1, 0x50},
    {0x3C, 2, 0x52},                {0x40, 0x01960192, 0x01980194}, {0x44, 0, 0},
    {0x48, 0, 0x11},                {0x5C, 0x019000F0, 0x014000F0}, {0x60, 0x01C100D1, 0x01C100D1},
    {0x64, 0x01920002, 0x01920052}, {0x70, 0x80340, 0x80300},       {0x9C, 0, 0},
};

static const Write after[] = {
    {0x468, VRAM, 0},       {0x46C, VRAM, 0},       {0x568, VRAM, 0},    {0x56C, VRAM, 0},
    {0x494, VRAM, 0},       {0x498, VRAM, 0},       {0x478, 1, 0},       {0x578, 1, 0},
    {0xC18, 0, 0xFF00},     {0x004, 0x70100, 0},    {0x01C, 0, 0xFF},    {0x02C, 0, 0xFF},
    {0x050, 0x22221200, 0}, {0x054, 0xFF2, 0xFFFF}, {0x474, 0x10501, 0}, {0x574, 0x10501, 0},
};

static void write(Handle display, Write change) {
  uint32_t address = REGISTERS + change.offset;
  if (change.mask) IPC(display, 0x00020084, address, 4, SEND_COPY(0, &change.value, 4), SEND_COPY(1, &change.mask, 4));
  else IPC(display, 0x00010082, address, 4, SEND_COPY(0, &change.value, 4));
}

void lcd_set_up(Handle display) {
  for (size_t i = 0; i < COUNT_OF(before); i++) write(display, before[i]);
  for (size_t i = 0; i < COUNT_OF(timing); i++) {
    write(display, (Write){TOP_TIMING + timing[i].offset, timing[i].top, 0});
  }
  for (size_t i = 0; i < COUNT_OF(timing); i++) {
    write(display, (Write){BOTTOM_TIMING + timing[i].offset, timing[i].bottom, 0});
  }
  for (size_t i = 0; i < COUNT_OF(after); i++) write(display, after[i]);
}
