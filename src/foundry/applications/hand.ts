import { answerFrom } from "../chat/reactions.ts";
import { bindCards, handActors } from "../hand/gestures.ts";
import { submit } from "../referee/channel.ts";
import { rulesetOf } from "../rulesets.ts";
import { templatePath } from "../system.ts";
import { textIn } from "../text.ts";
import { actorKey } from "../world/keys.ts";
import { identify } from "../world/names.ts";
import { viewedProgress } from "../world/progress.ts";
import { questions } from "./questions.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

interface Context extends foundry.applications.api.ApplicationV2.RenderContext {
  questions: object[];
  holder?: object;
}

function holder(actors: Actor.Implementation[], wanted: string): object | undefined {
  const [actor] = actors;
  const binding = rulesetOf(actor);
  if (!actor || !binding) return undefined;
  const { id: rules, dealing, showing } = binding;
  const key = actorKey(actor);
  const progress = viewedProgress(rules);
  const pages = dealing.pages(actor);
  const page = pages.includes(wanted) ? wanted : "usual";
  return {
    keys: actors.map(actorKey),
    ...identify(key, canvas.scene),
    others: actors.length - 1,
    stats: showing.stats(progress.state, key),
    turn: dealing.turn(progress, key),
    pages: pages.map((id) => ({ id, name: textIn(rules, [`Category.${id}`]), open: id === page })),
    cards: dealing.faces(actor, page),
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
      endTurn(): void {
        void submit({ steps: handActors().map((actor) => ({ by: actorKey(actor), do: "end-turn" })) });
      },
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
