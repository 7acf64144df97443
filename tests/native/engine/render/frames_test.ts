import assert from "node:assert/strict";
import { needsShared } from "../../../support/shared.ts";
import { agreementWith, referenceFrames } from "./support.ts";

Deno.test("the reference frames match on at least 99% of pixels", needsShared, () => {
  const frames = referenceFrames();
  assert.equal(frames.length, 12);
  for (const frame of frames) {
    const agreement = agreementWith(frame);
    assert.ok(agreement >= 0.99, `${frame.file}: ${agreement}`);
  }
});
