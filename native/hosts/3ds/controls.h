#pragma once

/** Tells the engine of each button and stick that has changed since the last call. */
void controls_update(void);
