/** The fix for an output that does not read back as what went into it. */
export const OUR_FAULT: string = "Build again with --force. If it fails again, please report it: the fault is ours.";
