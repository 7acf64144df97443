const TABLE = Uint16Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 8;
  for (let bit = 0; bit < 8; bit++) crc = crc << 1 ^ (crc & 0x8000 ? 0x1021 : 0);
  return crc;
});

/** CRC-16/XMODEM, which guards both UDF descriptors and the EEPROM's pages. */
export function crc16(bytes: Uint8Array): number {
  return bytes.reduce((crc, byte) => (crc << 8 ^ TABLE[crc >> 8 ^ byte]) & 0xffff, 0);
}
