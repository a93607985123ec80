import { templatePath } from "./system.ts";

const PARTIALS = [
  "action-card",
  "chips",
  "choices",
  "controls",
  "effects",
  "equipment",
  "gauge",
  "items",
  "masthead",
  "notes",
  "number",
  "pages",
  "sections",
  "sleeves",
  "stats",
  "tracker-row",
];

let loading: Promise<unknown> | undefined;

/** Loads the partials once, as `soda6-<name>`. Await it before drawing: the chat log is drawn early. */
export function loadPartials(): Promise<unknown> {
  const paths = Object.fromEntries(
    PARTIALS.map((name) => [`soda6-${name}`, templatePath(`partials/${name}`)]),
  );
  return (loading ??= foundry.applications.handlebars.loadTemplates(paths));
}
