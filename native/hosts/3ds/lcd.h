#pragma once
#include "kernel.h"

/** Sets up the display hardware. It falls to the first program that uses the display service after power-on. */
void lcd_set_up(Handle display);
