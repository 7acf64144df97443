// Which song is wanted.
export function playMusic(_lumpName: string, _looping: boolean): void {}
export function playLevelMusic(_episode: number, _map: number): void {}
export function pauseMusic(_paused: boolean): void {}
