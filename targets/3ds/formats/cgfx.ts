// The banner's model: one textured quad on a bone that turns to face the viewer. It is, byte for byte, the model that
// bannertool's titles have always shown. Keep it so: HOME Menu crashes at every start on a banner that it dislikes.
import {
  alignTo,
  ascii,
  assemble,
  dictionary,
  distance,
  floats,
  type Item,
  label,
  stringPool,
  to,
  zeros,
} from "./cgfx_assembler.ts";
import { BANNER_SIZE } from "./limits.ts";

const { width, height } = BANNER_SIZE;
export const TEXTURE_SIZE: number = width * height * 2;
/** Of everything before the texture. */
export const MODEL_SHA256: string = "9db98cc31f8fe7451be66bbb88f50b011e517c284113185295e3b414d1911d0e";

const [MODEL, TEXTURE, MATERIAL, BONE]: string[] = ["COMMON", "COMMON1", "mt_banner", "banner"];
const GROUPS: string[] = ["SkeletalAnimation", "VisibilityAnimation", "MaterialAnimation"];
const [MODEL_VISIBLE, MESH_VISIBLE]: string[] = ["IsVisible", "Meshes[0].IsVisible"];

const IDENTITY: Item = floats(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0);
const BLACK: number[] = [0, 0, 0, 1];
const [GL_UNSIGNED_BYTE, GL_FLOAT]: number[] = [0x1401, 0x1406];

function object(at: string, type: number, magic: string, revision: number, name: string = ""): Item {
  return [label(at), type, ascii(magic), revision << 24, name, zeros(2)];
}

/** A material's property that an animation could drive. None does, but each must be listed. */
interface Property {
  part: string;
  leaf: string;
  type: number;
  /** Offset, size, blend operation, kind of part and index within it. */
  place: number[];
}

const PROPERTIES: Property[] = [
  ...["Emission", "Ambient", "Diffuse", "Specular0", "Specular1", ...[0, 1, 2, 3, 4, 5].map((n) => `Constant${n}`)]
    .map((leaf, index) => ({ part: "MaterialColor", leaf, type: 0x08000000, place: [16 * index, 16, 0, 1, index] })),
  { part: "TextureMappers[0].Sampler", leaf: "BorderColor", type: 0x02000000, place: [12, 16, 0, 2, 0] },
  { part: "TextureMappers[0]", leaf: "Texture", type: 0x20000000, place: [8, 4, 1, 3, 0] },
  { part: "FragmentOperation.BlendOperation", leaf: "BlendColor", type: 0x04000000, place: [4, 16, 0, 4, 0] },
  { part: "TextureCoordinators[0]", leaf: "Scale", type: 0x80000000, place: [16, 8, 2, 5, 0] },
  { part: "TextureCoordinators[0]", leaf: "Rotate", type: 0x80000000, place: [24, 4, 3, 5, 1] },
  { part: "TextureCoordinators[0]", leaf: "Translate", type: 0x80000000, place: [28, 8, 2, 5, 2] },
];
const PATHS: string[] = PROPERTIES.map(({ part, leaf }) => `Materials["${MATERIAL}"].${part}.${leaf}`);

/** A dictionary of objects that are labelled with their own names. */
function index(at: string, names: string[]): Item {
  return dictionary(at, Object.fromEntries(names.map((name) => [name, name])));
}

function group(name: string, flags: number, kind: number, timing: number, blends: number[], members: string[]): Item {
  return [
    [label(name), 0x80000000, flags, name, kind],
    [members.length, to(`${name} members`), blends.length, to(`${name} blends`), timing],
    [label(`${name} blends`), blends],
    index(`${name} members`, members),
  ];
}

const model: Item = [
  object(MODEL, 0x40000092, "CMDL", 7, MODEL),
  [1, 1, 0, 0, GROUPS.length, to("groups")], // Flags, visible, no children.
  [floats(1, 1, 1), zeros(6), IDENTITY, IDENTITY], // Scale, rotation, position; local and world matrix.
  [1, to("meshes"), 1, to("materials"), 1, to("shapes"), 0, 0],
  [1, 0, 0, to("skeleton")], // Visible, culling, layer.
  [label("meshes"), to("mesh"), label("shapes"), to("shape")],
  index("groups", GROUPS),
  index("materials", [MATERIAL]),
];

const animations: Item = [
  group(GROUPS[0], 1, 1, 1, [8], [BONE]),
  [label(BONE), 0x40000000, BONE, BONE, zeros(7), BONE, 0],
  group(GROUPS[1], 0, 3, 0, [0], [MODEL_VISIBLE, MESH_VISIBLE]),
  [label(MODEL_VISIBLE), 0x10000000, MODEL_VISIBLE, 0, 0, 0xd4, 1, 0, 6, 1, 0, 6],
  [label(MESH_VISIBLE), 0x01000000, MESH_VISIBLE, "0", 0, 0x24, 1, 0, 7, 0, 0, 0, 7],
  group(GROUPS[2], 0, 2, 1, [3, 7, 5, 2], PATHS),
  PROPERTIES.map(({ part, type, place }, n) => {
    const kind = place[3];
    const partIndex = part.includes("[0]") ? [0] : [];
    return [label(PATHS[n]), type, PATHS[n], MATERIAL, part, place, 0, MATERIAL, partIndex, kind];
  }),
];

const mesh: Item = [
  object("mesh", 0x01000000, "SOBJ", 0),
  [0, 0, to(MODEL), Uint8Array.of(1, 0, 0xff, 0xff), zeros(18), "", zeros(3)], // Shape, material, owner; visible.
];

/** Emission, ambient, diffuse, two speculars and six constants. */
function colours(ambientAlpha: number): number[] {
  return [[0, 0, 0, 0], [1, 1, 1, ambientAlpha], [1, 1, 1, 1], [1, 1, 1, 0], [0, 0, 0, 0], ...Array(6).fill(BLACK)]
    .flat();
}

// The pairs of large numbers are GPU commands: a value, then the register that takes it.
const material: Item = [
  [object(MATERIAL, 0x08000000, "MTOB", 6, MATERIAL), 0, 0, 1], // Translucent.
  [floats(...colours(1)), Uint8Array.from(colours(0), (channel) => channel * 255), 0],
  [0, 1, 0, 2, 0x00010040], // Rasteriser: cull back faces.
  [1, 0x41, 0x00010107, 0x03000000, 0x00080126], // Depth: test, but do not write.
  [1, floats(...BLACK), 0x00e40100, 0x803f0100, 0x76760000, 0, 0xff000000, 0], // Blend by source alpha.
  [0, 0x000d0105, 0, 0x000f0106], // No stencil.
  [1, zeros(4), floats(1, 1), zeros(4), floats(1, -0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0)], // One texture coordinator,
  [zeros(10), IDENTITY, zeros(10), IDENTITY], // and two unused.
  [to("mapper"), zeros(3), to("shader"), to("fragment shader"), zeros(5)],
  // Hashes of the state above and below, by a function that is not public.
  [0xda5de5cd, 0x3b75655e, 0xf43df7f4, 0x9ae75b22, 0, 0x66f7700c, 0xc06ac8f4],
  [0xe0099c31, 0, 0x3b75655e, 0x3582016c, 0x640102f8, 0xcdf201a2, 0],

  [label("mapper"), 0x80000000, 0, to("texture reference"), to("sampler")],
  [0, 0x0001008e, 0xff000000, 0x809f0081, 0, 0x2206, zeros(8), 0x38],
  [object("texture reference", 0x20000004, "TXOB", 5), TEXTURE, 0],
  [label("sampler"), 0x80000000, to("mapper"), 1, floats(...BLACK), 0], // Linear filter.
  [object("shader", 0x80000001, "SHDR", 5), "DefaultShader", 0],

  [label("fragment shader"), floats(...BLACK), zeros(6), to("lighting table")],
  // The first combiner stage takes the texture, and the others pass it on.
  [0xc0, 0xc8, 0xd0, 0xd8, 0xf0, 0xf8].map((register, stage) => {
    const [sources, mode] = stage === 0 ? [0x0e300e30, 0x00010001] : [0x0e1f0e1f, 0];
    return [0, sources, 0x804f0000 + register, 0, mode, 0xff000000, 0];
  }),
  [0x10, 0x000f0104, 0xff000000, 0x000f00fd, 0, 0x000200e0, 0x400, 0x000201c3], // Alpha test and combiner buffer.
  [label("lighting table"), zeros(6)],
];

function attribute(at: string, usage: number, components: number, offset: number): Item {
  return [label(at), 0x40000001, usage, zeros(7), GL_FLOAT, components, floats(1), offset];
}

const shape: Item = [
  object("shape", 0x10000001, "SOBJ", 0),
  [0, to("box"), zeros(3), 1, to("sets"), 0, 1, to("buffers"), 0],
  [label("sets"), to("set"), label("buffers"), to("buffer")],
  [label("box"), 0x80000000, floats(0, -1, 0), floats(1, 0, 0, 0, 1, 0, 0, 0, 1), floats(26, 13, 0)],
  [label("set"), 1, to("set bones"), 0, 1, to("primitives")],
  [label("set bones"), 0, label("primitives"), to("primitive")],
  [label("primitive"), 1, to("streams"), 1, to("buffer objects")],
  [label("streams"), to("stream"), label("buffer objects"), 0],
  [label("stream"), GL_UNSIGNED_BYTE, Uint8Array.of(0, 1, 0, 0), 6, to("indices"), zeros(7)], // Visible triangles.
  [label("buffer"), 0x40000002, 21, 2, zeros(2), 80, to("vertices"), zeros(2), 20, 2, to("attributes")],
  [label("attributes"), to("position"), to("texture coordinate")],
  attribute("position", 0, 3, 0),
  attribute("texture coordinate", 4, 2, 12),
];

const skeleton: Item = [
  [object("skeleton", 0x02000000, "SOBJ", 0), 1, to("bones"), to("bone"), 0, 2],
  dictionary("bones", { [BONE]: "bone" }),
  [label("bone"), BONE, 0x1dc, 0, 0xffffffff, zeros(4)], // Flags, index, no parent.
  [floats(1, 1, 1), zeros(3), floats(0, 1, 0)], // Scale, rotation, position.
  [floats(1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0), IDENTITY, floats(1, -0, 0, 0, -0, 1, -0, -1, 0, -0, 1, 0)],
  [5, zeros(2)], // Billboard about the vertical axis.
];

const texture: Item = [
  object(TEXTURE, 0x20000011, "TXOB", 5, TEXTURE),
  [height, width, 0x6752, 0x8033, 1, zeros(2), 4, to("image")], // One level of RGBA4.
  [label("image"), height, width, TEXTURE_SIZE, to("pixels"), 0, 16, zeros(2)],
];

const strings: Item = stringPool([
  ...[MODEL, TEXTURE, ...GROUPS, MATERIAL, BONE, MODEL_VISIBLE, MESH_VISIBLE, "0", ...PATHS],
  ...[...new Set(PROPERTIES.map(({ part }) => part)), "", "DefaultShader"],
]);

/** `pixels` is the 256x128 RGBA4 texture. */
export function writeCgfx(pixels: Uint8Array): Uint8Array {
  return assemble([
    [label("start"), ascii("CGFX"), 0x0014feff, 0x05000000, distance("start", "end"), 2],
    [label("data"), ascii("DATA"), distance("data", "images"), 1, to("models"), 1, to("textures"), zeros(26)],
    [index("models", [MODEL]), index("textures", [TEXTURE])],
    [model, animations, mesh, material, shape, skeleton, texture, strings],
    // The block's contents, after its two-word header, start on a multiple of 128.
    alignTo(128, 8),
    [label("images"), ascii("IMAG"), distance("images", "end")],
    [label("indices"), Uint8Array.of(0, 1, 2, 1, 3, 2), alignTo(8)],
    [label("vertices"), floats(-13, -7.5, 0, 0, 0, 13, -7.5, 0, 1, 0, -13, 5.5, 0, 0, 1, 13, 5.5, 0, 1, 1)],
    [alignTo(128), label("pixels"), pixels, label("end")],
  ]);
}
