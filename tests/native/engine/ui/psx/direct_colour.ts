// Makes the engine that is loaded after this draw 0xRRGGBB.
Object.assign(globalThis, { doomsmithTarget: { pixelFormat: 2 } });
