#pragma once

/** Runs the engine until the player quits, or until it fails and the player has read why. */
void game_run(void);
