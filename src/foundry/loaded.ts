import { notify, t } from "./text.ts";

/**
 * Wraps the `import()` of a part that is fetched on first use. That fails if the connection is down, or if the
 * system has been updated since the page was loaded.
 */
export function loaded<Part>(part: Promise<Part>): Promise<Part> {
  return part.catch((error: unknown) => {
    notify("error", t("NotLoaded"));
    throw error;
  });
}
