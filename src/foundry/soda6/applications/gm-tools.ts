import * as v from "valibot";
import { HOUSE_EFFECTS } from "../../../rulesets/soda6/house.ts";
import { APPROACHES, ATTRIBUTES, OPEN_GROUND } from "../../../rulesets/soda6/model.ts";
import { GM_ENDINGS, OptionsSchema, type Options } from "../../../rulesets/soda6/options.ts";
import { choiceControl, readControls, type Control } from "../../applications/form.ts";
import { selectedActors } from "../../canvas/selection.ts";
import { submit } from "../../referee/channel.ts";
import { SYSTEM, templatePath } from "../../system.ts";
import { listOf, notify, t, termName } from "../../text.ts";
import { actorByKey, actorKey } from "../../world/keys.ts";
import { identify } from "../../world/names.ts";
import { sceneAspects } from "../world/stage.ts";
import { partyKeys } from "../world/state.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

interface Context extends foundry.applications.api.ApplicationV2.RenderContext {
  sections: { title: string; controls: Control[]; commands: { id: string; name: string }[] }[];
  scene?: object;
}

/** Whom a GM's command concerns: the selected tokens, or with none selected the players' characters. */
function chosenOrParty(): string[] {
  const selected = selectedActors();
  return selected.length > 0 ? selected.map(actorKey) : partyKeys();
}

/** What a command still lacks. The rules would refuse it too, but in words meant for a card. */
function lackIn(command: string, { amount, difficulty, pool, effect, stat }: Options): string | undefined {
  if (command === "ask-check") return pool === 0 || (pool && difficulty !== undefined) ? "pool" : undefined;
  if (command !== "award-xp" && !effect && !stat) return "effect";
  return amount ? undefined : "amount";
}

export function giveCommand(command: string, options: Options): void {
  // Time passes for everybody.
  const targets = command === "great-round" || command === "party-rest" ? undefined : chosenOrParty();
  const nobody = targets?.length === 0 && command !== "fast-forward";
  const lack = nobody ? "targets" : targets && lackIn(command, options);
  if (lack) notify("warn", t(`Tools.Lacks.${lack}`));
  else void submit({ steps: [{ do: command, targets, with: options }] }, { ruleset: SYSTEM });
}

function number(name: string, label: string, value?: number): Control {
  return { name, label, kind: "number", value };
}

function regionControls({ regions }: Scene.Implementation): Control[] {
  const choices = regions.map((region) => ({
    value: region.id ?? "",
    label: region.name,
    chosen: region.getFlag(SYSTEM, "zone") === true,
  }));
  return choices.length > 0 ? [{ name: "regions", label: t("Tools.Regions"), kind: "many", choices }] : [];
}

async function setZones(
  scene: Scene.Implementation,
  { squares = 0, regions = [] }: Record<string, unknown>,
): Promise<void> {
  const marked = [regions].flat();
  const updates = scene.regions.map(({ id }) => ({
    _id: id ?? "",
    [`flags.${SYSTEM}.zone`]: marked.includes(id),
  }));
  await Promise.all([
    scene.setFlag(SYSTEM, "zoneSquares", Number(squares)),
    scene.updateEmbeddedDocuments("Region", updates),
  ]);
}

function sections(): Context["sections"] {
  const text = (name: string): Control => ({ name, label: t(`Input.${name}`), kind: "text" });
  const optional = (name: string, label: string, ids: readonly string[]): Control => ({
    ...choiceControl(name, label, ids, termName),
    blank: true,
  });
  const section = (title: string, controls: Control[], ...ids: string[]): Context["sections"][number] => ({
    title: t(`Tools.${title}`),
    controls,
    commands: ids.map((id) => ({ id, name: t(`Tools.Do.${id}`) })),
  });
  return [
    section(
      "Checks",
      [
        optional("approach", t("Input.approach"), APPROACHES),
        number("difficulty", t("Input.difficulty")),
        number("pool", t("Input.pool")),
        text("matter"),
      ],
      "ask-check",
    ),
    section(
      "Experience",
      [number("amount", termName("xp"), 1), { ...text("text"), label: t("Tools.Reason") }],
      "award-xp",
    ),
    section("Time", [], "great-round", "party-rest"),
    section(
      "Effects",
      [
        optional("effect", termName("effect"), [...new Set([...HOUSE_EFFECTS, "cover", "restriction"])]),
        optional("stat", t("Input.stat"), ATTRIBUTES),
        number("amount", t("Input.amount"), 1),
        choiceControl("ends", t("Input.ends"), GM_ENDINGS, (ends) => t(`Ends.${ends}`), "combat"),
        { name: "secret", label: t("Card.Secret"), kind: "flag" },
      ],
      "place-effect",
      "fast-forward",
    ),
  ];
}

/** What the GM does for the whole table: checks, experience, time, effects, and the scene's zones and aspects. */
export class GmTools extends HandlebarsApplicationMixin(ApplicationV2)<Context> {
  static override DEFAULT_OPTIONS = {
    id: "soda6-tools",
    classes: ["soda6", "soda6-window", "soda6-dialog"],
    window: { title: "SODA6.Tools.Title" },
    position: { width: 500 },
    actions: {
      command(_event: PointerEvent, button: HTMLElement): void {
        const values = readControls(button.closest("section") ?? button, /^amount$/);
        if (values) giveCommand(button.dataset.command ?? "", v.parse(OptionsSchema, values));
      },
      async addAspect(this: GmTools, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const { name, open } = readControls(button.closest(".soda6-controls") ?? button) ?? {};
        if (typeof name !== "string") return notify("warn", t("Tools.Lacks.name"));
        const aspect = { id: foundry.utils.randomID(), name, tag: open ? OPEN_GROUND : "" };
        await canvas.scene?.setFlag(SYSTEM, "aspects", [...sceneAspects(canvas.scene), aspect]);
        await this.render();
      },
      async removeAspect(this: GmTools, _event: PointerEvent, button: HTMLElement): Promise<void> {
        await canvas.scene?.setFlag(
          SYSTEM,
          "aspects",
          sceneAspects(canvas.scene).filter(({ id }) => id !== button.dataset.id),
        );
        await this.render();
      },
    },
  };

  static override PARTS = { tools: { template: templatePath("gm-tools"), scrollable: [""] } };

  /** Names whom the commands would concern, without drawing again what the GM has typed. */
  showTargets(): void {
    const names = chosenOrParty()
      .filter(actorByKey)
      .map((key) => identify(key, canvas.scene).name);
    const line = this.rendered ? this.element.querySelector(".soda6-waiting") : null;
    if (line) line.textContent = t("Tools.Targets", { names: listOf(names) });
  }

  protected override _prepareContext(): Promise<Context> {
    const scene = canvas.scene && {
      aspects: sceneAspects(canvas.scene),
      zones: [
        number("squares", t("Tools.ZoneSquares"), canvas.scene.getFlag(SYSTEM, "zoneSquares") || undefined),
        ...regionControls(canvas.scene),
      ],
      controls: [
        { name: "name", label: termName("aspect"), kind: "text" },
        { name: "open", label: termName(OPEN_GROUND), kind: "flag" },
      ],
    };
    return Promise.resolve({ sections: sections(), scene: scene ?? undefined });
  }

  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    const zones = this.element.querySelector<HTMLElement>(".soda6-zones");
    zones?.addEventListener("change", () => {
      const values = readControls(zones);
      if (values && canvas.scene) void setZones(canvas.scene, values);
    });
    this.showTargets();
  }
}

let tools: GmTools | undefined;

export function openTools(): void {
  void (tools ??= new GmTools()).render({ force: true });
}

Hooks.on("controlToken", () => tools?.showTargets());
