// Each mistake is made in the real host, by editing one of its files, and the console must name it.
import assert from "node:assert/strict";
import { TestConsole } from "../../../../targets/3ds/console/console.ts";
import { DEFAULT_PERMISSIONS } from "../../../../targets/3ds/defaults.ts";
import { cardWithSound, homebrew, installed, logOf, runToStage, standInBuilder, started } from "./support.ts";

const builder = await standInBuilder();
addEventListener("unload", () => builder[Symbol.dispose]());
const elf = await builder.build();

function edited(file, from, to) {
  return builder.build(file, (text) => {
    const changed = text.replace(from, to);
    assert.notEqual(changed, text, `${file} no longer has ${from}`);
    return changed;
  });
}

/** Goes through all that a title meets. */
function live(packaged, options = {}) {
  using handheld = started(packaged, options);
  const { homeMenu } = handheld;
  const steps = options.withoutHomeMenu ? [] : ["shutLid", "openLid", "pressHome", "resume", "pressHome", "close"];
  for (const step of steps) {
    homeMenu[step]();
    handheld.run(step === "openLid" || step === "resume" ? 0.2 : 1.1);
  }
}

const inGame = (
  code,
) => [
  "game.c",
  "const char *silence = sound_open();",
  `static char bytes[32] __attribute__((aligned(8))); char *silence = 0; ${code}`,
];
const assembly = (text) => inGame(`__asm__ volatile("${text}" : : "r"(bytes + 2) : "r0", "r1", "r2", "d0", "memory");`);

// deno-fmt-ignore
const MISTAKES = [
  ["MOVW", assembly(".inst 0xe3000001"), /^instruction/],
  ["SDIV", assembly(".inst 0xe710f110"), /^instruction/],
  ["ARMv7's DMB", assembly(".inst 0xf57ff05f"), /^instruction/],
  ["an unaligned LDM", assembly("ldm %0, {r0, r1}"), /^alignment/],
  ["an unaligned STRD", assembly("strd r0, r1, [%0, #8]"), /^alignment/],
  ["an LDRD whose index is unaligned", assembly("sub r0, %0, #2; mov r2, #1; ldrd r0, r1, [r0, r2]"), /^alignment/],
  ["an unaligned VLDR", assembly("vldr d0, [%0]"), /^alignment/],
  ["a write to a constant", inGame('__asm__ volatile("strb %0, [%0]" : : "r"("text"));'), /^memory: forbidden write/],
  ["a write to VRAM", inGame("*(volatile int *)0x1F000000 = 1;"), /^memory: forbidden write of 0x1F000000/],
  ["a null pointer", inGame('__asm__ volatile("ldr %0, [%0]" : : "r"(0));'), /^memory: forbidden read of 0x00000000/],
  ["staying on the first stack", ["start.S", /ldr sp, =first_stack_top/, ""], /^memory: forbidden write of 0x0FFFE/],
  ["FPSCR left unset", ["start.S", "vmsr fpscr, r1", ""], /^fpscr/],
  ["FPSCR left unset in a later thread", inGame("SVC(0x08, 0x20, log_close, 0, 0x08010000, -2);"), /^fpscr/],
  ["pixels not flushed", ["screen.c", /IPC\(session, 0x00080082.*/, ""], /^cache: the frame buffer/],
  ["drawing in the buffer on show", ["screen.c", "buffers[!screens", "buffers[screens"], /^cache: the frame buffer/],
  ["samples not flushed", ["sound.c", "dsp_flush(block, BLOCK_SIZE);", ""], /^cache: a sound buffer/],
  ["no APT handshake", ["main.c", "!lifecycle_begin()", "false"], /^applet: the screens were taken/],
  ["a request without APT's lock", ["applet.c", /if \(lock\)/g, "if (0)"], /^applet: a request without/],
  ["HOME unanswered", ["lifecycle.c", "home_pressed = place == IN_FRONT", ""], /^applet: .* give way to HOME Menu/],
  ["the lid unanswered", ["lifecycle.c", "applet_ready_to_sleep();", ""], /^applet: .* let the console sleep/],
  ["a step to HOME Menu left out", ["lifecycle.c", "applet_confirm_capture(&capture);", ""], /^applet: .*"confirmed"/],
  ["a wrong capture block", ["screen.c", "512 * top_column", "400 * top_column"], /^applet: the capture block/],
  ["screens left black at start", ["screen.c", "\n  force_black(false);", ""], /^display: .* forced black/],
  ["screens left black after sleep", ["lifecycle.c", "screens_light();", ""], /^display: .* forced black/],
  ["a format without bit 6", ["screen.c", "NOT_STEREO = 0x40", "NOT_STEREO = 0"], /^display: format 0x102/],
  ["a format without bit 8", ["screen.c", "IN_LINEAR_MEMORY = 0x100", "IN_LINEAR_MEMORY = 0"], /^display: format 0x42/],
  ["no register set-up", ["screen.c", "lcd_set_up(session)", ""], /^display: .* registers/, { withoutHomeMenu: true }],
  ["assuming slot 0", ["screen.c", "slot = queue.word[2]", "slot = 0"], /^display: .* slot 0/],
  ["drawing after the order to close", ["lifecycle.c", "if (message != MESSAGE_CLOSE)", ""], /^applet: the screens/],
  ["no RegisterClient", ["ipc.c", /IPC\(directory, 0x00010002.*/, ""], /^permission: .* RegisterClient/],
  ["wrong word counts", ["screen.c", "0x000B0040, black", "0x000B0080, black, 0"], /^request: gsp::Gpu 0x000B0080/],
  ["a wrong buffer number", ["dsp.c", "SEND_COPY(1,", "SEND_COPY(0,"], /^request: .* buffer 1/],
  ["a missing receive slot", ["dsp.c", "ipc_receive_into(into, size);", ""], /^request: .* receive slot/],
  ["an unmasked boolean", ["applet.c", "(uint8_t)reply.word[2]", "reply.word[2]"], /^request: ptm:sysm/],
  ["a heap of more than 96 MiB", ["memory.c", "0x0E000000", "0x0F000000"], /^memory: .* heap area/, { model: "new" }],
  ["a thread on core 1", inGame("SVC(0x08, 0x20, log_close, 0, 0x08010000, 1);"), /^permission: a thread on core 1/],
  ["a semaphore never signalled", ["dsp.c", "svc_signal_event(semaphore);", ""], /^sound: the semaphore/],
  ["the DSP awake at the lid", ["lifecycle.c", "if (place != BEHIND) sound_sleep();", ""], /^sound: .* sleep/],
  ["the DSP awake at HOME", ["lifecycle.c", "\n  sound_sleep();", ""], /^sound: the title left/],
  ["the DSP woken without its state", ["dsp.c", "if (order == WAKE)", "if (0)"], /^sound: .* saved state/],
  ["exiting without APT", ["main.c", "applet_exit(system_asked)", "svc_exit_process()"], /^applet: the process ended/],
];

Deno.test("the host as it stands breaks no rule", () => {
  live(homebrew(elf));
  live(installed(elf), { model: "new" });
});

for (const [name, edit, message, options] of MISTAKES) {
  Deno.test(`the console catches ${name}`, async () => {
    const packaged = homebrew(await edited(...edit));
    assert.throws(() => live(packaged, options), { name: "Violation", message });
  });
}

const without = (key, item) => ({ [key]: DEFAULT_PERMISSIONS[key].filter((other) => other !== item) });

for (
  const [name, permissions, message] of [
    ["a service", without("serviceAccessControl", "hid:USER"), /^permission: hid:USER/],
    ["a system call", without("systemCallAccess", 0x25), /^permission: system call 0x25/],
    ["a dependency", without("dependency", "dsp"), /^permission: dsp::DSP needs a dependency/],
    ["the SD card", without("fileSystemAccess", "DirectSdmc"), /^permission: DirectSdmc/],
    ["the DSP's memory", { ioRegisterMapping: [] }, /^memory: forbidden write of 0x1FF/],
  ]
) {
  Deno.test(`an installed title is held to an extended header that leaves out ${name}`, () => {
    assert.throws(() => live(installed(elf, permissions)), { name: "Violation", message });
  });
}

Deno.test("an installed title gets the memory that it declares", () => {
  for (
    const [model, permissions, heap] of [
      ["old", { systemMode: "80MB" }, 76],
      ["old", { systemMode: "32MB" }, 28],
      ["new", { systemModeExt: "Legacy" }, 60],
    ]
  ) {
    using handheld = started(installed(elf, permissions), { model });
    assert.match(logOf(handheld), new RegExp(`heap: ${heap} MiB`));
  }
});

Deno.test("a .3dsx has no RomFS archive", async () => {
  using handheld = new TestConsole(homebrew(await edited("romfs.c", "!launch_block.loader_handles", "true")));
  handheld.run(0.3);
  assert.match(logOf(handheld, "/3ds/doomsmith/unknown"), /error: The package cannot be read/);
});

Deno.test("aligned transfers, and constants that look like transfers, are left alone", async () => {
  const code = `
    static const uint32_t words[] = {1, 2, 3};
    register uint32_t low __asm__("r0"), high __asm__("r1"), constant __asm__("r2");
    __asm__("mov r2, #1; ldrd r0, r1, [%3, r2]; ldr r2, 1f; b 2f; 1: .word 0xe8910003; 2:"
            : "=&r"(low), "=&r"(high), "=&r"(constant) : "r"((const char *)words + 3), "m"(words));
    uint32_t found[] = {low, high, constant};
    LOG(decimal(found[0]).text, " ", decimal(found[1]).text, " ", decimal(found[2]).text);`;
  using handheld = started(homebrew(await edited(...inGame(code))));
  assert.match(logOf(handheld), new RegExp(`\n2 3 ${0xe8910003}\n`));
});

Deno.test("instructions are counted exactly, through system calls and refreshes", async () => {
  const counts = [];
  for (const turns of [1 << 20, 1 << 23]) {
    const loop = `mov r0, #${turns}; 1: subs r0, #1; movmi r1, #0; bne 1b`;
    const program = await edited(...inGame(`LOG("<"); __asm__ volatile("${loop}" : : : "r0", "r1", "cc"); LOG(">");`));
    using handheld = new TestConsole(homebrew(program), { exactCounts: true });
    handheld.runUntil(() => logOf(handheld).includes("<"));
    const before = handheld.instructions;
    handheld.runUntil(() => logOf(handheld).includes(">"));
    counts.push(handheld.instructions - before - 3 * turns);
  }
  assert.equal(counts[0], counts[1]);
  assert.ok(counts[0] > 0 && counts[0] < 1000);
});

Deno.test("the same script gives the same run", () => {
  const [first, second] = [0, 1].map(() => {
    using handheld = new TestConsole(homebrew(elf), { card: cardWithSound() });
    handheld.run(0.2);
    handheld.homeMenu.pressHome();
    runToStage(handheld, "suspended");
    return [handheld.instructions, handheld.seconds, handheld.takeSound()];
  });
  assert.deepEqual(first, second);
});
