import { dropCard } from "../hand/gestures.ts";
import { loadPartials } from "../partials.ts";
import { templatePath } from "../system.ts";
import { sceneAspects } from "../world/stage.ts";
import { gmTools } from "./gm-tools.ts";
import { actorByKey } from "../world/keys.ts";
import { progressOf } from "../world/progress.ts";
import { venueOf } from "../world/state.ts";
import { trackerView } from "./tracker-view.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;
type Context = foundry.applications.sidebar.tabs.CombatTracker.RenderContext;
type RenderOptions = foundry.applications.sidebar.tabs.CombatTracker.RenderOptions;

function keyAt(element: EventTarget | null): string {
  return (element instanceof Element && element.closest<HTMLElement>("[data-key]")?.dataset.key) || "";
}

/** Foundry's header and footer around our own list, in which tied combatants share a slot. */
export class Soda6Tracker extends CombatTracker {
  static override DEFAULT_OPTIONS = {
    actions: {
      markDone(this: Soda6Tracker, _event: PointerEvent, button: HTMLElement): void {
        void this.viewed?.request({ steps: [{ by: keyAt(button), do: "end-turn" }] });
      },
      takeBackDone(this: Soda6Tracker, _event: PointerEvent, button: HTMLElement): void {
        void this.viewed?.request({ resume: keyAt(button) });
      },
      finishNpcs(this: Soda6Tracker): void {
        void this.viewed?.finish((actor) => !actor.hasPlayerOwner);
      },
      openTools(): void {
        void gmTools().render({ force: true });
      },
      dismiss(this: Soda6Tracker): void {
        void this.viewed?.command("dismiss-combat");
      },
    },
  };

  static override PARTS = {
    ...CombatTracker.PARTS,
    tracker: { template: templatePath("tracker/tracker"), scrollable: [""] },
  };

  /** Foundry offers "end turn" to the owner of one combatant. In a shared slot, every member's owner needs it. */
  protected override async _prepareCombatContext(
    context: Context,
    options: RenderOptions,
  ): Promise<foundry.applications.sidebar.tabs.CombatTracker.CombatContext> {
    const prepared = await super._prepareCombatContext(context, options);
    if (this.viewed && !game.user.isGM) {
      const control = [...progressOf(venueOf(this.viewed)).acting].some((key) => actorByKey(key)?.isOwner);
      Object.assign(context, { control });
    }
    return prepared;
  }

  protected override async _prepareTrackerContext(context: Context): Promise<void> {
    await loadPartials();
    const aspects = sceneAspects(canvas.scene);
    Object.assign(context, {
      soda6: { ...(this.viewed && trackerView(this.viewed)), aspects, isGM: game.user.isGM },
    });
  }

  protected override _attachPartListeners(partId: string, element: HTMLElement, options: object): void {
    super._attachPartListeners(partId, element, options);
    if (partId !== "tracker") return;
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      const target = actorByKey(keyAt(event.target));
      if (target && dropCard(data, { targets: [target], ask: event.shiftKey })) event.preventDefault();
    });
  }
}
