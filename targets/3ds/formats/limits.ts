// What HOME Menu has room for.

export const ICON_SIZE: number = 48;
export const BANNER_SIZE: { width: number; height: number } = { width: 256, height: 128 };
export const MAX_SOUND_SECONDS: number = 3;
/** In UTF-16 units, leaving room for a terminator. */
export const NAME_LIMITS: Record<"title" | "description" | "publisher", number> = {
  title: 63,
  description: 127,
  publisher: 63,
};
