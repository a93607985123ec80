import { loaded } from "../loaded.ts";
import { templatePath } from "../system.ts";
import { t } from "../text.ts";
import type { Result } from "./run.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

interface Context extends foundry.applications.api.ApplicationV2.RenderContext {
  running: boolean;
  summary: string;
  report: string;
}

// The settings make a new window for each click, and a check goes on if its window is closed.
let results: Result[] = [];
let report = "";
let running = false;

const ID = "soda6-self-check";

export class SelfCheck extends HandlebarsApplicationMixin(ApplicationV2)<Context> {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["soda6", "soda6-window"],
    window: { title: "SODA6.SelfCheck.Name" },
    position: { width: 640, top: 60 },
    actions: {
      async run(): Promise<void> {
        if (running || !game.user.isGM) return;
        const show = async (): Promise<unknown> => foundry.applications.instances.get(ID)?.render();
        [running, results, report] = [true, [], ""];
        try {
          await show();
          const { reportOf, runChecks } = await loaded(import("./run.ts"));
          for await (const result of runChecks()) {
            results.push(result);
            report = reportOf(results);
            await show();
          }
        } finally {
          running = false;
          await show();
        }
      },
    },
  };

  static override PARTS = { check: { template: templatePath("self-check") } };

  protected override _prepareContext(): Promise<Context> {
    const count = (wanted: Result["status"]): number =>
      results.filter(({ status }) => status === wanted).length;
    const tally = { passed: count("PASS"), failed: count("FAIL"), skipped: count("SKIP") };
    return Promise.resolve({
      running,
      report,
      summary: running ? t("SelfCheck.Running") : report && t("SelfCheck.Done", tally),
    });
  }

  /** Plain HTTP has no clipboard API, so the report is selected for the user to copy. */
  protected override _attachPartListeners(partId: string, element: HTMLElement, options: object): void {
    super._attachPartListeners(partId, element, options);
    const box = element.querySelector("textarea");
    box?.addEventListener("focus", () => box.select());
    if (!running) box?.focus();
  }
}
