// The steps that make what HOME Menu shows. Each reads its result back, since a bad banner can stop the console.
import { blaming } from "../../../pipeline/layout.ts";
import type { Job } from "../../../pipeline/step.ts";
import { BANNER_RATE, silence } from "../../../assets/sound/cut.ts";
import { checkBanner, readBanner, writeBanner } from "../formats/banner.ts";
import { BANNER_SIZE, ICON_SIZE } from "../formats/limits.ts";
import { type Names, readSmdh, writeSmdh } from "../formats/smdh.ts";
import { requireGood } from "../formats/source.ts";
import { OUR_FAULT } from "./fault.ts";

export function makeSmdh({ names, icon }: { names: Names; icon: string }, job: Job): void {
  const smdh = writeSmdh({ ...names, icon: { width: ICON_SIZE, height: ICON_SIZE, rgba: Deno.readFileSync(icon) } });
  blaming({ file: "the SMDH", fix: OUR_FAULT }, () => {
    const found = readSmdh(smdh);
    requireGood(Object.entries(names).map(([name, text]) => ({ name, good: found[name as keyof Names] === text })));
  });
  Deno.writeFileSync(job.output("title.smdh"), smdh);
}

export function makeBanner({ picture, jingle }: { picture: string; jingle: string | null }, job: Job): void {
  const samples = new Int16Array((jingle === null ? silence(0.25) : Deno.readFileSync(jingle)).slice().buffer);
  blaming({ file: "the banner", fix: OUR_FAULT }, () => {
    const banner = writeBanner({ ...BANNER_SIZE, rgba: Deno.readFileSync(picture) }, { rate: BANNER_RATE, samples });
    const found = readBanner(banner);
    requireGood([...checkBanner(found), { name: "model", good: found.picture !== undefined }]);
    Deno.writeFileSync(job.output("banner.bnr"), banner);
  });
}
