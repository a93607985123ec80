import type { Data } from "../../common/data.ts";
import { ApplicationV2 } from "../applications/application.ts";
import { HandlebarsApplicationMixin, type Part } from "../applications/handlebars-mixin.ts";
import type { RenderOptions } from "../applications/options.ts";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { closest } from "../dom.ts";
import { allLabels, label } from "../labels.ts";

const TEMPLATES = "templates/sidebar/tabs/combat";

function combatantOf(combat: Combat | null, target: HTMLElement | null): Combatant | undefined {
  return combat?.combatants.get(target?.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId);
}

function onControl(this: CombatTracker, event: PointerEvent, target: HTMLElement): unknown {
  return this._onCombatantControl(event, target);
}

export class CombatTracker extends HandlebarsApplicationMixin(ApplicationV2) {
  static tabName = "combat";

  static override DEFAULT_OPTIONS: Data = {
    id: "combat",
    tag: "section",
    classes: ["tab", "sidebar-tab", "combat-sidebar", "active"],
    window: { frame: false, positioned: false },
    actions: {
      activateCombatant(this: CombatTracker, event: PointerEvent, target: HTMLElement): void {
        this._onCombatantMouseDown(event, target);
      },
      createCombat(this: CombatTracker): unknown {
        return this._onCombatCreate();
      },
      toggleHidden: onControl,
      toggleDefeated: onControl,
    },
  };

  static override PARTS: Record<string, Part> = {
    header: { template: `${TEMPLATES}/header.hbs` },
    tracker: { template: `${TEMPLATES}/tracker.hbs`, scrollable: [""] },
    footer: { template: `${TEMPLATES}/footer.hbs` },
  };

  get combats(): Combat[] {
    return game.combats.combats;
  }

  get viewed(): Combat | null {
    return game.combats.active ?? this.combats[0] ?? null;
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  override async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    else if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    return context;
  }

  async _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    const control = combat?.started && combat.combatant?.players.includes(game.user);
    const heading = combat?.started
      ? label("round").replace("{round}", String(combat.round))
      : label(combat ? "notStarted" : "noCombat");
    Object.assign(context, {
      combat,
      hasCombat: combat !== null,
      control,
      tableWords: { ...allLabels(), heading },
    });
  }

  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    context.turns = await Promise.all(
      combat.turns.flatMap((combatant, index) =>
        combatant.visible ? this._prepareTurnContext(combat, combatant, index) : [],
      ),
    );
  }

  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, hidden, initiative, isOwner, isDefeated } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    return {
      id,
      name,
      img,
      hidden,
      initiative,
      isOwner,
      isDefeated,
      active,
      css,
      effects: { icons: [], tooltip: "" },
    };
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dblclick", (event) => {
      const actor = combatantOf(this.viewed, closest(event, "[data-action=activateCombatant]"))?.actor;
      if (actor?.testUserPermission(game.user, "OBSERVER") && !closest(event, "button"))
        void actor.sheet?.render({ force: true });
    });
  }

  /** A `.combat-control` calls the combat's method that its action names. */
  override _onClickAction(_event: PointerEvent, target: HTMLElement): void {
    const combat = this.viewed;
    const method: unknown = combat && Reflect.get(combat, target.dataset.action ?? "");
    if (target.matches(".combat-control") && typeof method === "function") method.call(combat);
  }

  async _onCombatCreate(): Promise<void> {
    await CONFIG.Combat.documentClass.create({ scene: canvas.scene?.id, active: true });
  }

  _onCombatantMouseDown(_event: PointerEvent, target: HTMLElement): void {
    const token = combatantOf(this.viewed, target)?.token?.object;
    if (token?.isOwner) token.control();
  }

  async _onCombatantControl(_event: PointerEvent, target: HTMLElement): Promise<unknown> {
    const combatant = combatantOf(this.viewed, target);
    return (
      combatant &&
      (target.dataset.action === "toggleHidden"
        ? this._onToggleHidden(combatant)
        : this._onToggleDefeatedStatus(combatant))
    );
  }

  _onToggleHidden(combatant: Combatant): Promise<unknown> {
    return combatant.update({ hidden: !combatant.hidden });
  }

  _onToggleDefeatedStatus(combatant: Combatant): Promise<unknown> {
    return combatant.update({ defeated: !combatant.isDefeated });
  }
}
