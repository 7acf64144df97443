// Custom firmware checks no signature, and only Nintendo could make real ones, so most are filler. The NCCH header
// is the exception: a title carries the public key for that signature itself, and makerom's titles agree with their
// own key. Ours do too. The key protects nothing, so it is made from two primes that anyone can look up.
import { Buffer } from "node:buffer";
import { sha256 } from "./source.ts";

const SIZE: number = 0x100;
export const NO_SIGNATURE: Uint8Array = new Uint8Array(SIZE).fill(0xff);

/** The two largest primes below 2^1024. */
const [P, Q]: bigint[] = [2n ** 1024n - 105n, 2n ** 1024n - 179n];
const PUBLIC_EXPONENT: bigint = 65537n;
/** Names SHA-256 in PKCS #1 v1.5. */
const DIGEST_INFO: string = "3031300d060960864801650304020105000420";

function toBytes(value: bigint): Uint8Array {
  return Buffer.from(value.toString(16).padStart(SIZE * 2, "0"), "hex");
}

function power(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n;
  for (const bit of exponent.toString(2)) result = result * result * (bit === "1" ? base : 1n) % modulus;
  return result;
}

export const MODULUS: Uint8Array = toBytes(P * Q);

export function sign(message: Uint8Array): Uint8Array {
  const totient = (P - 1n) * (Q - 1n);
  // The public exponent is prime, so Fermat's little theorem gives the multiple of the totient that inverts it.
  const multiple = PUBLIC_EXPONENT - power(totient, PUBLIC_EXPONENT - 2n, PUBLIC_EXPONENT);
  const privateExponent = (multiple * totient + 1n) / PUBLIC_EXPONENT;
  const digest = `00${DIGEST_INFO}${Buffer.from(sha256(message)).toString("hex")}`;
  return toBytes(power(BigInt(`0x0001${digest.padStart(SIZE * 2 - 4, "f")}`), privateExponent, P * Q));
}
