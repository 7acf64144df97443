// Reads a map's shape. Every number that is later used as an index is checked here, once.
import { NO_BYTES } from "../core/bytes.ts";
import { GAME_WAVE } from "../core/target.ts";
import { FIRST_PSX_SCROLLER, SCROLLING_WALL } from "../rules/line_specials.ts";
import { isPsx } from "./disc.ts";
import {
  blockmap,
  DEEPEST_TREE,
  END_OF_BLOCK,
  LEAF,
  leaves,
  lines,
  NO_SECTOR,
  NO_SEG,
  NO_SIDE,
  nodes,
  sectorLinks,
  segs,
  sides,
  subsectors,
  vertices,
} from "./geometry.ts";
import { MapPart, Records } from "./map_lumps.ts";
import { spots } from "./spots.ts";
import { NO_TEXTURE, textureNames } from "./textures.ts";
import type { Lump } from "./wad.ts";

const DASH = 45;
const BLOCKMAP_HEADER = 4;

export function loadGeometry(map: Lump, sectorCount: number): void {
  if (GAME_WAVE) dropLargestParts();
  const things = new Records(map, MapPart.Things);
  spots.bytes = things.bytes;
  spots.count = things.count;
  loadVertices(new Records(map, MapPart.Vertices));
  const sideRecords = new Records(map, MapPart.Sides);
  loadSides(sideRecords);
  loadLines(new Records(map, MapPart.Lines), sideRecords, sectorCount);
  loadSegs(new Records(map, MapPart.Segs));
  loadSubsectors(new Records(map, MapPart.Subsectors));
  loadNodes(new Records(map, MapPart.Nodes));
  loadBlockmap(new Records(map, MapPart.Blockmap));
  sectorLinks.hidden = new Records(map, MapPart.Reject).bytes;
  if (isPsx()) loadLeaves(new Records(map, MapPart.Leaves));
}

/** Of the last map, to make room for this one's lumps. */
function dropLargestParts(): void {
  sectorLinks.hidden = NO_BYTES;
  segs.start =
    segs.end =
    segs.line =
    blockmap.lists =
    sectorLinks.lines =
      new Uint16Array(0);
  segs.angle = segs.offset = nodes.boxes = new Int16Array(0);
}

function loadVertices(records: Records): void {
  vertices.x = new Int32Array(records.count);
  vertices.y = new Int32Array(records.count);
  for (let i = 0; i < records.count; i++) {
    vertices.x[i] = records.coordinate(i, 0);
    vertices.y[i] = records.coordinate(i, 1);
  }
}

function textureIn(records: Records, side: number, offset: number): number {
  const at = records.at(side, offset);
  if (records.bytes[at] === DASH || records.bytes[at] === 0) return NO_TEXTURE;
  return Math.max(textureNames.findAt(records.bytes, at), NO_TEXTURE);
}

function loadSides(records: Records): void {
  const count = records.count;
  sides.offsetX = new Int16Array(count);
  sides.offsetY = new Int16Array(count);
  sides.scrollX = new Int8Array(count);
  sides.scrollY = new Int8Array(isPsx() ? count : 0);
  sides.upper = new Uint16Array(count);
  sides.lower = new Uint16Array(count);
  sides.middle = new Uint16Array(count);
  for (let i = 0; i < count; i++) {
    sides.offsetX[i] = records.signed(i, 0);
    sides.offsetY[i] = records.signed(i, 2);
    sides.upper[i] = textureIn(records, i, 4);
    sides.lower[i] = textureIn(records, i, 12);
    sides.middle[i] = textureIn(records, i, 20);
  }
}

function loadLines(records: Records, sideRecords: Records, sectorCount: number): void {
  const count = records.count;
  records.require(1);
  lines.count = count;
  lines.start = new Uint16Array(count);
  lines.end = new Uint16Array(count);
  lines.flags = new Uint16Array(count);
  lines.special = new Uint8Array(count);
  lines.tag = new Int16Array(count);
  lines.frontSide = new Uint16Array(count);
  lines.backSide = new Uint16Array(count);
  lines.frontSector = new Int16Array(count);
  lines.backSector = new Int16Array(count);
  lines.angle = new Int16Array(isPsx() ? count : 0);
  // Saves take the marks eight at a time.
  lines.marks = new Uint8Array(count + 7);
  lines.forgetVisits();
  for (let i = 0; i < count; i++) {
    const special = records.unsigned(i, 6);
    const front = records.reference(i, 10, sideRecords.count);
    const back = records.unsigned(i, 12) === NO_SIDE ? NO_SIDE : records.reference(i, 12, sideRecords.count);
    lines.start[i] = records.reference(i, 0, vertices.x.length);
    lines.end[i] = records.reference(i, 2, vertices.x.length);
    lines.flags[i] = records.unsigned(i, 4);
    lines.special[i] = special > 255 ? 0 : special;
    lines.tag[i] = records.signed(i, 8);
    lines.frontSide[i] = front;
    lines.backSide[i] = back;
    lines.frontSector[i] = sideRecords.reference(front, 28, sectorCount);
    lines.backSector[i] = back === NO_SIDE ? NO_SECTOR : sideRecords.reference(back, 28, sectorCount);
    noteScrolling(special, front);
  }
}

function noteScrolling(special: number, side: number): void {
  const way = special - FIRST_PSX_SCROLLER;
  if (!isPsx()) sides.scrollX[side] += special === SCROLLING_WALL ? 1 : 0;
  else if (way === 0 || way === 1) sides.scrollX[side] += way === 0 ? 1 : -1;
  else if (way === 2 || way === 3) sides.scrollY[side] += way === 2 ? 1 : -1;
}

function loadSegs(records: Records): void {
  const count = records.count;
  records.require(1);
  segs.start = new Uint16Array(count);
  segs.end = new Uint16Array(count);
  segs.angle = new Int16Array(count);
  segs.offset = new Int16Array(count);
  segs.line = new Uint16Array(count);
  segs.back = new Uint8Array(count);
  for (let i = 0; i < count; i++) {
    const line = records.reference(i, 6, lines.count);
    segs.start[i] = records.reference(i, 0, vertices.x.length);
    segs.end[i] = records.reference(i, 2, vertices.x.length);
    segs.angle[i] = records.signed(i, 4);
    segs.line[i] = line;
    segs.back[i] = records.unsigned(i, 8) !== 0 && lines.backSide[line] !== NO_SIDE ? 1 : 0;
    segs.offset[i] = records.signed(i, 10);
    if (isPsx() && segs.start[i] === lines.start[line]) lines.angle[line] = segs.angle[i];
  }
}

function loadSubsectors(records: Records): void {
  records.require(1);
  subsectors.firstSeg = new Uint16Array(records.count);
  subsectors.segCount = new Uint16Array(records.count);
  subsectors.sector = new Int16Array(records.count);
  for (let i = 0; i < records.count; i++) {
    const first = records.reference(i, 2, segs.line.length);
    const line = segs.line[first];
    subsectors.firstSeg[i] = first;
    subsectors.segCount[i] = records.reference(i, 0, segs.line.length - first + 1);
    subsectors.sector[i] = segs.back[first] === 0 ? lines.frontSector[line] : lines.backSector[line];
  }
}

/** For each subsector, a count and then that many pairs of vertex and seg. */
function loadLeaves(words: Records): void {
  const count = subsectors.sector.length;
  leaves.firstEdge = new Int32Array(count + 1);
  leaves.vertex = new Uint16Array(words.count >> 1);
  leaves.seg = new Uint16Array(words.count >> 1);
  let at = 0;
  let edge = 0;
  for (let leaf = 0; leaf < count; leaf++) {
    if (at === words.count || at + words.unsigned(at, 0) * 2 >= words.count) words.refuse(at, "runs past the end");
    for (let left = words.unsigned(at++, 0); left > 0; left--) {
      leaves.vertex[edge] = words.reference(at, 0, vertices.x.length);
      leaves.seg[edge++] = words.unsigned(at, 2) === NO_SEG ? NO_SEG : words.reference(at, 2, segs.line.length);
      at += 2;
    }
    leaves.firstEdge[leaf + 1] = edge;
  }
}

function loadNodes(records: Records): void {
  const count = records.count;
  nodes.root = count === 0 ? LEAF : count - 1;
  nodes.x = new Int16Array(count);
  nodes.y = new Int16Array(count);
  nodes.dx = new Int16Array(count);
  nodes.dy = new Int16Array(count);
  nodes.children = new Uint16Array(count * 2);
  nodes.boxes = new Int16Array(count * 8);
  for (let i = 0; i < count; i++) {
    nodes.x[i] = records.signed(i, 0);
    nodes.y[i] = records.signed(i, 2);
    nodes.dx[i] = records.signed(i, 4);
    nodes.dy[i] = records.signed(i, 6);
    for (let edge = 0; edge < 8; edge++) nodes.boxes[i * 8 + edge] = records.signed(i, 8 + edge * 2);
    for (let side = 0; side < 2; side++) {
      const isLeaf = records.unsigned(i, 24 + side * 2) >= LEAF;
      nodes.children[i * 2 + side] = records.reference(
        i,
        24 + side * 2,
        isLeaf ? LEAF + subsectors.sector.length : count,
      );
    }
  }
  checkTree(records, nodes.root, 0, new Uint8Array(count));
}

function checkTree(records: Records, node: number, depth: number, met: Uint8Array): void {
  if (node >= LEAF) return;
  if (met[node] !== 0) records.refuse(node, "is in the tree twice");
  if (depth === DEEPEST_TREE) records.refuse(node, `lies deeper than the limit of ${DEEPEST_TREE}`);
  met[node] = 1;
  checkTree(records, nodes.children[node * 2], depth + 1, met);
  checkTree(records, nodes.children[node * 2 + 1], depth + 1, met);
}

function loadBlockmap(records: Records): void {
  records.require(BLOCKMAP_HEADER + 1);
  blockmap.left = records.signed(0, 0) << 16;
  blockmap.bottom = records.signed(1, 0) << 16;
  // A map cannot be more than 512 blocks across.
  blockmap.columns = records.reference(2, 0, 514);
  blockmap.rows = records.reference(3, 0, 514);
  const firstList = BLOCKMAP_HEADER + blockmap.columns * blockmap.rows;
  if (firstList >= records.count) records.refuse(records.count, "is missing");
  blockmap.starts = new Uint16Array(firstList - BLOCKMAP_HEADER);
  for (let block = 0; block < blockmap.starts.length; block++) {
    const start = records.reference(BLOCKMAP_HEADER + block, 0, records.count);
    if (start < firstList) {
      records.refuse(BLOCKMAP_HEADER + block, "points outside the lists: the map may be too large");
    }
    blockmap.starts[block] = start - firstList;
  }
  blockmap.lists = new Uint16Array(records.count - firstList + 1);
  blockmap.lists.fill(END_OF_BLOCK);
  for (let at = firstList; at < records.count; at++) {
    if (records.unsigned(at, 0) !== END_OF_BLOCK) {
      blockmap.lists[at - firstList] = records.reference(at, 0, lines.count);
    }
  }
}
