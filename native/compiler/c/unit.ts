// What every part of the C back end shares.
import { Effects } from "../form/effects.ts";
import type { Program } from "../form/program.ts";
import { Survey } from "../form/survey.ts";
import { Statics } from "./statics.ts";
import { Names } from "./syntax.ts";
import { Types } from "./types.ts";

/** Which broken promises trap. With `memory` it is those of indices, null and division; arithmetic wraps. */
export type Checks = "none" | "memory" | "all";

export class Unit {
  readonly names: Names = new Names();
  readonly survey: Survey;
  readonly effects: Effects;
  readonly types: Types;
  readonly statics: Statics;

  constructor(readonly program: Program, readonly checks: Checks) {
    for (const [name, members] of program.enums) {
      for (const member of members.keys()) this.names.claim(`${name}_${member}`);
    }
    this.survey = new Survey(program);
    this.effects = new Effects(this.survey.functions);
    this.types = new Types(this.survey, this.names);
    this.statics = new Statics(this.survey, this.types, this.names);
    // Named now, so that no local can come to hide one.
    for (const type of this.survey.allocated) this.types.of(type);
    for (const { owner } of this.survey.fields) this.types.of(owner);
  }
}
