import { actionsLeft, turnOf } from "../../rulesets/soda6/actors.ts";
import { answerFrom } from "../chat/reactions.ts";
import { faceOf } from "../hand/face.ts";
import { bindCards, handActors } from "../hand/gestures.ts";
import { cardsOn, PAGES } from "../hand/pages.ts";
import { templatePath } from "../system.ts";
import { t } from "../text.ts";
import { actorKey } from "../world/keys.ts";
import { identify } from "../world/names.ts";
import { viewedProgress } from "../world/progress.ts";
import { stageOf } from "../world/stage.ts";
import { questions } from "./questions.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

interface Context extends foundry.applications.api.ApplicationV2.RenderContext {
  questions: object[];
  holder?: object;
}

function holder(actors: Actor.Implementation[], page: string): object | undefined {
  const [actor] = actors;
  if (!actor?.isOfType("character")) return undefined;
  const key = actorKey(actor);
  const { state, acting } = viewedProgress();
  const board = { state, stage: stageOf(canvas.scene) };
  const actions = acting.has(key) ? actionsLeft(state, key) : 0;
  const { life, armor, energy } = actor.system;
  return {
    keys: actors.map(actorKey),
    ...identify(key, canvas.scene),
    others: actors.length - 1,
    stats: { life: life.value, armor: armor.value, energy: energy.value },
    turn: turnOf(state, key) && t(actions > 0 ? "Hand.Actions" : "Hand.FreeOnly", { actions }),
    waiting: actions < 1,
    pages: PAGES.map((id) => ({ id, name: t(`Category.${id}`), open: id === page })),
    cards: cardsOn(page, actor, board).map((card) => faceOf(card, actor, board)),
  };
}

/** The bar of cards above the hotbar, and the place where a user is asked. */
export class Hand extends HandlebarsApplicationMixin(ApplicationV2)<Context> {
  static override DEFAULT_OPTIONS = {
    id: "soda6-hand",
    tag: "section",
    classes: ["soda6"],
    window: { frame: false, positioned: false },
    actions: {
      answer: (event: PointerEvent, button: HTMLElement): void => answerFrom(button, event),
      turnPage(this: Hand, _event: PointerEvent, button: HTMLElement): void {
        this.page = button.dataset.page ?? "usual";
        this.refresh();
      },
    },
  };

  static override PARTS = { hand: { template: templatePath("hand"), scrollable: [".soda6-cards"] } };

  page = "usual";
  #view?: Context;

  /** Draws the hand again only if it would look different, so that others' actions do not disturb a drag. */
  refresh(): void {
    const view = { questions: questions(), holder: holder(handActors(), this.page) };
    if (JSON.stringify(view) === JSON.stringify(this.#view)) return;
    this.#view = view;
    void this.render({ force: true });
  }

  protected override _prepareContext(): Promise<Context> {
    // A copy, because Foundry adds to the context that it is given.
    return Promise.resolve({ questions: [], ...this.#view });
  }

  protected override _insertElement(element: HTMLElement): void {
    document.getElementById("ui-bottom")?.prepend(element);
  }

  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    bindCards(this.element, handActors());
  }
}
