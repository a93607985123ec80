import type { Character, Value } from "../../rulesets/import/character.ts";
import { labelIn, type Language } from "../../rulesets/import/glossary.ts";
import type { Control } from "../applications/form.ts";
import { rulesetOf } from "../rulesets.ts";
import { templatePath } from "../system.ts";
import { listOf, notify, t } from "../text.ts";
import { allLanguages, ownLanguage } from "./languages.ts";
import { carryOut, kindName, planOf, type Plan } from "./plan.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

function controls(): Control[] {
  const creates = game.user.can("ACTOR_CREATE");
  const choices = game.actors
    .filter((actor) => actor.isOwner && rulesetOf(actor) !== undefined)
    .map((actor) => ({
      value: actor.id ?? "",
      label: actor.name,
      chosen: !creates && actor === game.user.character,
    }));
  if (creates) choices.unshift({ value: "", label: t("Import.New"), chosen: true });
  const onto: Control = { name: "onto", label: t("Import.Onto"), kind: "choice", choices };
  const places = creates && game.user.can("TOKEN_CREATE") && canvas.scene;
  return places ? [onto, { name: "count", label: t("Import.Count"), kind: "number" }] : [onto];
}

function remark(key: string, names: string[]): string {
  return names.length > 0 ? t(key, { names: listOf(names) }) : "";
}

function shown(path: string, value: Value): string {
  if (typeof value === "boolean") return value ? "✓" : "✗";
  return Array.isArray(value) ? listOf(value) : `${path.startsWith("approaches.") ? "d" : ""}${value}`;
}

function characterView({ ruleset, actor }: Plan, character: Character): object {
  const kind = kindName(ruleset, character);
  const names = [...new Set([actor?.name, character.name])].filter(Boolean);
  return {
    name: names.join(" → ") || kind,
    kind,
    values: [...character.values].map(([path, value]) => ({
      label: labelIn(ownLanguage, ruleset, path),
      value: shown(path, value),
    })),
    remarks: [remark("Import.Skills", character.skills), remark("Import.Unknown", character.unknown)].filter(
      Boolean,
    ),
  };
}

function buttonOf({ actor, corners, characters, problems }: Plan): string | undefined {
  if (problems.length > 0 || characters.length === 0) return undefined;
  if (actor) return t("Import.Update", { actor: actor.name });
  return corners
    ? t("Import.Place", { count: corners.length })
    : t("Import.Create", { count: characters.length });
}

/** A box to paste characters into, and a preview of what its button would make of them. */
export class PasteWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "soda6-paste",
    classes: ["soda6", "soda6-window", "soda6-dialog"],
    window: { title: "SODA6.Import.Title" },
    position: { width: 520, top: 90 },
    actions: {
      async apply(this: PasteWindow): Promise<void> {
        if (this.busy) return;
        // The map and the actors may have changed since the preview.
        const plan = this.plan();
        if (!buttonOf(plan)) return void (await this.render({ parts: ["preview"] }));
        this.busy = true;
        try {
          const actors = await carryOut(plan);
          if (actors.length === 0) return;
          notify("info", t("Import.Done", { names: listOf(actors.map(({ name }) => name)) }));
          await this.close();
        } finally {
          this.busy = false;
        }
      },
    },
  };

  // Typing draws only the preview again, so the box keeps its caret and an input method's composition.
  static override PARTS = {
    form: { template: templatePath("import/form") },
    preview: { template: templatePath("import/preview") },
  };

  languages: Language[] | undefined;
  box: HTMLElement | undefined;
  /** A second click must not create everybody twice. */
  busy = false;

  plan(): Plan {
    const typed = (name: string): string | undefined =>
      this.box?.querySelector<HTMLInputElement>(`[name=${name}]`)?.value;
    const onto = typed("onto") ?? controls()[0]?.choices?.[0]?.value ?? "";
    return planOf({ text: typed("text") ?? "", count: typed("count") ?? "", onto }, this.languages);
  }

  protected override async _prepareContext(): Promise<object> {
    this.languages ??= await allLanguages();
    const plan = this.plan();
    return {
      controls: controls(),
      problems: plan.problems.map((problem) => t(`Import.Problem.${problem.fault}`, problem)),
      characters: plan.characters.map((character) => characterView(plan, character)),
      skipped: remark("Import.Skipped", plan.skipped),
      button: buttonOf(plan),
    };
  }

  protected override _attachPartListeners(partId: string, element: HTMLElement, options: object): void {
    super._attachPartListeners(partId, element, options);
    if (partId !== "form") return;
    this.box = element;
    element.addEventListener("input", () => void this.render({ parts: ["preview"] }));
  }
}
