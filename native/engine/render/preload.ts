// Reads what a level may show before it starts, so that play never waits for a disc or a card.
import { rest } from "../core/text.ts";
import { lines, NO_SIDE, sides } from "../data/geometry.ts";
import { findTexture, NO_TEXTURE, textureNames, textures } from "../data/textures.ts";
import { lumpCount } from "../data/wad.ts";
import { sectors } from "../play/sector.ts";
import { things } from "../play/thing.ts";
import { Flag, Kind } from "../rules/kind.ts";
import { spriteNames, states } from "../rules/states.ts";
import { type Traits, traitsOf } from "../rules/traits.ts";
import { flatAnimations, textureAnimations } from "./animation.ts";
import { cache, isCramped, pictureBudget } from "./cache.ts";
import { isPsxView } from "./psx/look.ts";
import { sky } from "./sky.ts";
import { FRAMES, SIDES, spriteView, viewPatch } from "./sprite_directory.ts";
import { flatOf, grilleOf, wallOf } from "./surfaces.ts";

/** The rest of the budget is for menus, and for whatever was not foreseen. */
function hasRoom(): boolean {
  return cache.size < pictureBudget() - (pictureBudget() >> 2);
}

export function preloadLevel(): void {
  cache.clear();
  if (isCramped()) return;
  preloadWalls();
  preloadFlats();
  preloadSprites();
}

function preloadWalls(): void {
  const solid = new Uint8Array(textures.length);
  const hanging = new Uint8Array(textures.length);
  for (let line = 0; line < lines.count; line++) {
    const twoSided = lines.backSide[line] !== NO_SIDE;
    noteSide(lines.frontSide[line], solid, twoSided ? hanging : solid);
    noteSide(lines.backSide[line], solid, hanging);
  }
  for (let texture = 0; texture < textures.length; texture++) {
    const name = textureNames.names[texture];
    if (solid[texture] === 0 || name.length < 3 || name.slice(0, 2) !== "SW") continue;
    solid[findTexture(`SW1${rest(name, 3)}`)] = 1;
    solid[findTexture(`SW2${rest(name, 3)}`)] = 1;
  }
  solid[sky.texture] = 1;
  textureAnimations.addFramesTo(solid);
  textureAnimations.addFramesTo(hanging);
  for (let texture = NO_TEXTURE + 1; texture < textures.length && hasRoom(); texture++) {
    if (solid[texture] !== 0 || (isPsxView() && hanging[texture] !== 0)) wallOf(texture);
    if (!isPsxView() && hanging[texture] !== 0) grilleOf(texture);
  }
}

function noteSide(side: number, solid: Uint8Array, middles: Uint8Array): void {
  if (side === NO_SIDE) return;
  solid[sides.upper[side]] = 1;
  solid[sides.lower[side]] = 1;
  middles[sides.middle[side]] = 1;
}

function preloadFlats(): void {
  const wanted = new Uint8Array(lumpCount());
  for (const sector of sectors) {
    if (sector.floorFlat >= 0) wanted[sector.floorFlat] = 1;
    if (sector.ceilingFlat >= 0) wanted[sector.ceilingFlat] = 1;
  }
  flatAnimations.addFramesTo(wanted);
  for (let lump = 0; lump < wanted.length && hasRoom(); lump++) if (wanted[lump] !== 0) flatOf(lump);
}

/** Weapons, missiles and pickups can turn up anywhere. Only monsters and scenery that the level lacks are left out. */
function preloadSprites(): void {
  const absent = new Uint8Array(256);
  for (const traits of traitsOf) if (traits.number >= 0 && (traits.flags & Flag.Pickup) === 0) note(absent, traits, 1);
  note(absent, traitsOf[Kind.Player], 0);
  for (const thing of things) {
    note(absent, thing.traits, 0);
    if (thing.kind === Kind.PainElemental) note(absent, traitsOf[Kind.LostSoul], 0);
    if (thing.kind === Kind.CubeShooter) absent.fill(0);
  }
  for (let sprite = 0; sprite < spriteNames.length; sprite++) {
    for (let frame = 0; frame < FRAMES && absent[sprite] === 0; frame++) {
      for (let side = 0; side < SIDES && hasRoom(); side++) viewPatch(spriteView(sprite, frame, side));
    }
  }
}

function note(absent: Uint8Array, traits: Traits, value: number): void {
  absent[states.sprite[traits.idle]] = value;
}
