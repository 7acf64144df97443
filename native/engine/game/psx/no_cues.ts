// Stands in for audio/psx/cues.ts until that exists.
export function cdTrackOf(role: number): number {
  return role + 2;
}
export function loopCdTrack(_track: number): void {}
export function playCdTrack(_track: number, _then: number = 0): void {}
export function setReverb(_mode: number, _depth: number): void {}
export function stopPsxMusic(): void {}
