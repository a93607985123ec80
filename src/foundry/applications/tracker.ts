import { dropCard } from "../hand/gestures.ts";
import { loadPartials } from "../partials.ts";
import { ruleset, worldRuleset } from "../rulesets.ts";
import { templatePath } from "../system.ts";
import { actorByKey } from "../world/keys.ts";
import { shownProgress, viewedProgress } from "../world/progress.ts";
import { venueOf } from "../world/venue.ts";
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
      openTools(this: Soda6Tracker): void {
        ruleset(this.viewed?.ruleset ?? worldRuleset().id).showing.openTools?.();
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
      const control = [...shownProgress(venueOf(this.viewed)).acting].some((key) => actorByKey(key)?.isOwner);
      Object.assign(context, { control });
    }
    return prepared;
  }

  protected override async _prepareTrackerContext(context: Context): Promise<void> {
    await loadPartials();
    const progress = this.viewed ? shownProgress(venueOf(this.viewed)) : viewedProgress(worldRuleset().id);
    const { showing } = progress.state.binding;
    const { isGM } = game.user;
    const view = { ...(this.viewed && trackerView(this.viewed, progress)), ...showing.tracker(progress) };
    Object.assign(context, { soda6: { ...view, isGM, tools: isGM && showing.openTools !== undefined } });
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
