// Lifts the two parts of a CIA that only Nintendo can sign, the boot logo and the certificate chain, from a donor.
import { Buffer } from "node:buffer";
import { hash } from "node:crypto";
import { blaming, LayoutError } from "../../../pipeline/layout.ts";
import type { Job } from "../../../pipeline/step.ts";
import type { Kept } from "../donor.ts";
import { readCia } from "../formats/cia.ts";
import { kindOf } from "../formats/kind.ts";
import { fileSource, joinBytes, read, requireGood, type Source } from "../formats/source.ts";

/** In Base64. */
export interface Donation {
  logo: string;
  certificates: string;
}

type Parts = Record<keyof Donation, Uint8Array>;

const [LOGO_SIZE, CHAIN_SIZE]: number[] = [0x2000, 0xa00];
const HOMEBREW_LOGO: string = "62a5a1f9091aefb46b52e31fbeca2fdba9a99fe2473237e21e35b8d2e5659dff";
const OLDER_HOMEBREW_LOGO: string = "39289fce78aba33683a3727d3ce689480df09231d429b47fa82afd022e0b7b77";
const RETAIL_CHAIN: string = "c72e1ca561dc9bc80558589c63081c8a1078df4299803a6858f041f9cb10e635";

/** Each certificate's name, how far into the certificate that stands, and its size. */
const CERTIFICATES: [name: string, offset: number, size: number][] = [
  ["CA00000003", 0x284, 0x400],
  ["XS0000000c", 0x184, 0x300],
  ["CP0000000b", 0x184, 0x300],
];
const LOGO_START: Uint8Array = Uint8Array.of(0x11, 0x40, 0xe6, 0x00);
/** makerom has about a megabyte. */
const MAX_PROGRAM: number = 64 * 1024 * 1024;
const NOT_A_DONOR: string = "it is neither a CIA nor makerom 0.17 or later";

export function liftDonation({ path }: { path: string }, job: Pick<Job, "warn">): Donation {
  const fix = "Give --cia-donor the .cia of any homebrew title, such as FBI, or a makerom executable.";
  const { logo, certificates } = blaming({ file: path, fix }, () => {
    const source = fileSource(path);
    return kindOf(source) === "CIA" ? fromCia(source) : fromMakerom(source);
  });
  return vetted({ logo: logo.toBase64(), certificates: certificates.toBase64() }, job);
}

export function recallDonation({ path }: { path: string }, job: Job): Donation {
  return vetted((JSON.parse(Deno.readTextFileSync(path)) as Kept).donation, job);
}

function vetted(donation: Donation, { warn }: Pick<Job, "warn">): Donation {
  const logo = hash("sha256", Uint8Array.fromBase64(donation.logo));
  if (logo === OLDER_HOMEBREW_LOGO) {
    warn("The donor has the older homebrew logo, which crashes Chinese consoles. A newer donor has not.");
  } else if (logo !== HOMEBREW_LOGO) {
    warn("The donor's boot logo is not the homebrew one, so the title will start with the donor's own.");
  }
  if (hash("sha256", Uint8Array.fromBase64(donation.certificates)) !== RETAIL_CHAIN) {
    warn("The donor's certificates are not the usual ones, so a console may refuse the .cia. Try another donor.");
  }
  return donation;
}

function fromCia(source: Source): Parts {
  const { ncch: { logo }, certificates, checkHeaders } = readCia(source);
  requireGood(checkHeaders());
  if (!logo?.length) throw new LayoutError("it has no boot logo");
  if (certificates.length !== CHAIN_SIZE) {
    throw new LayoutError(`its certificate chain has ${certificates.length} bytes, where ${CHAIN_SIZE} are needed`);
  }
  return { logo: joinBytes([logo], LOGO_SIZE), certificates };
}

function fromMakerom(source: Source): Parts {
  if (source.size > MAX_PROGRAM) throw new LayoutError(NOT_A_DONOR);
  const program = Buffer.from(read(source, "contents").buffer);
  /** The first few places only: makerom has each mark once or twice. */
  function around(mark: Uint8Array, before: number, size: number): Uint8Array[] {
    const found: Uint8Array[] = [];
    for (let at = before - 1; found.length < 16 && (at = program.indexOf(mark, at + 1)) >= 0;) {
      found.push(program.subarray(at - before, at - before + size));
    }
    return found;
  }
  const logo = around(LOGO_START, 0, LOGO_SIZE).find((bytes) => hash("sha256", bytes) === HOMEBREW_LOGO);
  // A name follows the key type, 1.
  const [authorities, tickets, metadata] = CERTIFICATES.map(([name, offset, size]) =>
    around(Buffer.from(`\0\0\0\x01${name}`), offset - 4, size)
  );
  const certificates = authorities.values()
    .flatMap((first) => tickets.flatMap((second) => metadata.map((third) => joinBytes([first, second, third]))))
    .find((chain) => hash("sha256", chain) === RETAIL_CHAIN);
  if (!logo || !certificates) throw new LayoutError(NOT_A_DONOR);
  return { logo, certificates };
}
