// Two RetroPads, the keyboard and the mouse. What each control does is the engine's business.
#ifndef INPUT_H
#define INPUT_H

void declare_devices(void);
/** Tells the frontend what the edition's controller map makes of each button. The engine must have booted. */
void describe_pads(void);
void read_input(void);

#endif
