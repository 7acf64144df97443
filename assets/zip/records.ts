// The records of a zip file, as PKWARE's APPNOTE lays them out.
import { layout, magic, padding, u16, u32, u64 } from "../../pipeline/layout.ts";

export const STORED: number = 0;
export const DEFLATED: number = 8;
/** In a 32-bit field, this says that the real value is in a Zip64 record. */
export const SEE_ZIP64: number = 0xffffffff;

/** What both headers of an entry say. */
const entryFields = {
  versionNeeded: u16,
  flags: u16,
  method: u16,
  time: u16,
  date: u16,
  crc: u32,
  packedSize: u32,
  size: u32,
  nameLength: u16,
  extraLength: u16,
};

/** Precedes an entry's name, extra fields and data. */
export const LocalHeader = layout("zip entry header", "little-endian", {
  signature: magic("PK\x03\x04"),
  ...entryFields,
});

/** One row of the directory, followed by the name, extra fields and comment. */
export const DirectoryHeader = layout("zip directory", "little-endian", {
  signature: magic("PK\x01\x02"),
  versionMadeBy: u16,
  ...entryFields,
  commentLength: u16,
  diskAndAttributes: padding(8),
  offset: u32,
});

export const ExtraField = layout("zip extra field", "little-endian", { id: u16, length: u16 });
export const Zip64Value = layout("Zip64 field", "little-endian", { value: u64 });

/** Ends the file, but for a comment. */
export const DirectoryEnd = layout("zip end record", "little-endian", {
  signature: magic("PK\x05\x06"),
  disk: u16,
  directoryDisk: padding(2),
  entriesOnDisk: u16,
  entries: u16,
  directorySize: u32,
  directoryOffset: u32,
  commentLength: padding(2),
});

/** Lies just before the end record, in a Zip64 file. */
export const Zip64Locator = layout("Zip64 locator", "little-endian", {
  signature: u32,
  disk: padding(4),
  offset: u64,
  disks: padding(4),
});

export const Zip64End = layout("Zip64 end record", "little-endian", {
  signature: magic("PK\x06\x06"),
  versionsDisksAndCounts: padding(36),
  directorySize: u64,
  directoryOffset: u64,
});
