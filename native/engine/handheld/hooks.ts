// Where the interface hands over to the handheld's own parts.
import { Phase, session } from "../game/session.ts";
import { presses } from "../input/input.ts";
import { imposeOption } from "../settings/files.ts";
import { Option } from "../settings/options.ts";
import { menu } from "../ui/menu/state.ts";
import { resetDetail } from "./detail.ts";
import { resetMapSteering, steerMap } from "./map_steering.ts";
import { resetNotices, tickNotices } from "./notice.ts";
import { placePanes } from "./panes.ts";
import { cancelRebinding, isRebinding, rebindTo } from "./rebinding.ts";
import { applyScheme } from "./schemes.ts";
import { stylus } from "./stylus.ts";
import { tapMenu } from "./touch_menu.ts";

export function resetHandheld(): void {
  imposeOption(Option.SplitScreen, 0);
  placePanes();
  stylus.reset();
  resetNotices();
  resetDetail();
  resetMapSteering();
  cancelRebinding();
  applyScheme();
}

/** Before the interface looks at a tic's presses. */
export function handleTouch(): void {
  tickNotices();
  if (!menu.isOpen()) cancelRebinding();
  for (let i = 0; i < presses.length && isRebinding(); i++) {
    if (presses[i] >= 0) rebindTo(presses[i]);
    presses[i] = -1;
  }
  if (stylus.tapped) tapMenu();
  stylus.tapped = false;
}

/** After it has. */
export function handleHolds(): void {
  if (session.phase === Phase.Level && !menu.isOpen()) steerMap();
  else resetMapSteering();
}
