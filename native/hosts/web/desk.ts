// The keyboard and the mouse. What each control does is the engine's business.
import { isUserGame } from "../../engine/game/flow.ts";
import { session } from "../../engine/game/session.ts";
import { Control, FULL_TRAVEL, setControl } from "../../engine/main.ts";

/** By `MouseEvent.button`. */
const MOUSE_BUTTONS: readonly Control[] = [Control.MouseButton1, Control.MouseButton3, Control.MouseButton2];
/** One notch of a wheel, in pixels. A touchpad sends many small steps. */
const NOTCH: number = 50;

const held: Set<Control> = new Set();

function setButton(control: Control | undefined, isDown: boolean): void {
  if (control === undefined) return;
  if (isDown) held.add(control);
  else held.delete(control);
  setControl(0, control, isDown ? FULL_TRAVEL : 0);
}

function controlOf({ code }: KeyboardEvent): Control | undefined {
  const name = code.replace(/^Numpad(?=\d)/, "Digit").replace("NumpadEnter", "Enter");
  return Object.hasOwn(Control, name) ? Control[name as keyof typeof Control] : undefined;
}

function listenToKeys(canvas: HTMLCanvasElement): void {
  canvas.addEventListener("keydown", (event) => {
    const control = controlOf(event);
    // With the menu open, Tab leads on to the page's own controls.
    if (control === undefined || event.metaKey || (control === Control.Tab && session.menuOpen)) return;
    event.preventDefault();
    if (!event.repeat) setButton(control, true);
  });
  canvas.addEventListener("keyup", (event) => setButton(controlOf(event), false));
  // A key that is let go in another window is never heard of.
  canvas.addEventListener("blur", () => held.forEach((control) => setButton(control, false)));
}

function listenToMouse(canvas: HTMLCanvasElement): void {
  const isCaptured = () => document.pointerLockElement === canvas;
  let [x, y, wheel] = [0, 0, 0];

  canvas.addEventListener("mousedown", ({ button }) => {
    if (isCaptured()) setButton(MOUSE_BUTTONS[button], true);
    // It is refused for a moment after Escape, and the next click asks again.
    else canvas.requestPointerLock()?.catch(() => {});
  });
  document.addEventListener("mouseup", ({ button }) => setButton(MOUSE_BUTTONS[button], false));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("mousemove", ({ movementX, movementY }) => {
    if (!isCaptured()) return;
    x += movementX;
    y += movementY;
    setControl(0, x < 0 ? Control.MouseLeft : Control.MouseRight, Math.trunc(Math.abs(x)));
    setControl(0, y < 0 ? Control.MouseUp : Control.MouseDown, Math.trunc(Math.abs(y)));
    x %= 1;
    y %= 1;
  });
  canvas.addEventListener("wheel", (event) => {
    if (!isCaptured()) return;
    event.preventDefault();
    wheel += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH);
    if (Math.abs(wheel) < NOTCH) return;
    setControl(0, wheel < 0 ? Control.WheelUp : Control.WheelDown, 1);
    wheel = 0;
  }, { passive: false });
  // The browser keeps the Escape that frees the mouse, so it is passed on from here.
  document.addEventListener("pointerlockchange", () => {
    if (isCaptured() || !isUserGame() || session.menuOpen || held.has(Control.Escape)) return;
    setButton(Control.Escape, true);
    setButton(Control.Escape, false);
  });
}

export function listenToDesk(canvas: HTMLCanvasElement): void {
  listenToKeys(canvas);
  listenToMouse(canvas);
}
