import type { Work } from "../../engine/odds.ts";
import type { Aim } from "../hand/card.ts";
import { chartOf } from "./chart.ts";
import { forecastOf, inSlices, type Forecast } from "./forecast.ts";
import type { Query } from "./query.ts";

/** The odds of one step: asked for, under way, or drawn. */
export interface Preview {
  actor: Actor.Implementation;
  aim: Aim;
  query: Query;
  work?: Work<Forecast | undefined>;
  html?: Promise<string> | string;
}

/** Over bare ground a chart would only be in the way, unless an area catches somebody. */
function* worthShowing({ actor, aim, query }: Preview): Work<Forecast | undefined> {
  const forecast = yield* forecastOf(actor, query);
  if (!aim.point || query.aimed !== undefined) return forecast;
  return forecast && "subject" in forecast && forecast.subject !== query.step.by ? forecast : undefined;
}

/** Goes on with a preview for as long as it is wanted. */
export async function workOn(preview: Preview, wanted: () => boolean): Promise<void> {
  const done = await inSlices((preview.work ??= worthShowing(preview)), wanted);
  if (done) preview.html = done.value ? chartOf(done.value) : "";
}
