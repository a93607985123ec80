import { answerFrom } from "../chat/reactions.ts";
import { arm, armed, disarm, playArmed, watchArming } from "../hand/arming.ts";
import type { Face } from "../hand/card.ts";
import { bindCards, droppedCard, endTurn, handActors } from "../hand/gestures.ts";
import { toHotbar } from "../hand/hotbar.ts";
import { onHandKey } from "../hand/keyboard.ts";
import { moveCard, pinsOf, setPinned } from "../hand/layout.ts";
import { loadLexicon } from "../hand/lexicon.ts";
import { focusCard, redraw } from "../hand/redraw.ts";
import { found, pageOf, READY } from "../hand/spread.ts";
import { trayView } from "../hand/tray.ts";
import { rulesetOf } from "../rulesets.ts";
import { templatePath } from "../system.ts";
import { textIn } from "../text.ts";
import { actorKey } from "../world/keys.ts";
import { identify } from "../world/names.ts";
import { viewedProgress } from "../world/progress.ts";
import { sceneInPlay } from "../world/tokens.ts";
import { questions } from "./questions.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

interface Holder {
  keys: string;
  /** Blank while a search's results are shown. */
  page: string;
  cards: Face[];
}

interface Context extends foundry.applications.api.ApplicationV2.RenderContext {
  questions: object[];
  holder?: Holder;
  tray?: object;
}

function holder(actors: Actor.Implementation[], wanted: string, query: string): Holder | undefined {
  const [actor] = actors;
  const binding = rulesetOf(actor);
  if (!actor || !binding) return undefined;
  const { id: rules, dealing, showing } = binding;
  const key = actorKey(actor);
  const progress = viewedProgress(rules);
  const pages = dealing.pages(actor).toSpliced(1, 0, READY);
  const page = query.trim() ? "" : pages.includes(wanted) ? wanted : "usual";
  const pins = pinsOf(actor);
  const view = {
    keys: actors.map(actorKey).join(),
    ...identify(key, sceneInPlay()),
    others: actors.length - 1,
    stats: showing.stats(progress.state, key),
    turn: dealing.turn(progress, key),
    page,
    query,
    pages: pages.map((id) => ({ id, name: textIn(rules, [`Category.${id}`]), open: id === page })),
    cards: (page ? pageOf(actor, page) : found(actor, query)).map((face) => ({
      ...face,
      handle: pins.includes(face.id) ? "thumbtack" : face.barred ? "lock" : "ellipsis",
    })),
  };
  return view;
}

function idsOn(actor: Actor.Implementation, page: string): () => string[] {
  return () => pageOf(actor, page).map(({ id }) => id);
}

function pin(actor: Actor.Implementation, card: string, pinned: boolean): void {
  setPinned(actor, card, pinned, idsOn(actor, "usual"));
}

function dataAt({ target }: Event, name: string): string | undefined {
  return (
    (target instanceof Element && target.closest<HTMLElement>(`[data-${name}]`)?.dataset[name]) || undefined
  );
}

/** The bar of cards above the hotbar, and the place where a user is asked. */
export class Hand extends HandlebarsApplicationMixin(ApplicationV2)<Context> {
  static override DEFAULT_OPTIONS = {
    id: "soda6-hand",
    tag: "section",
    classes: ["soda6"],
    window: { frame: false, positioned: false },
    actions: {
      answer(event: PointerEvent, button: HTMLElement): void {
        const refining = button.closest(".soda6-question")?.querySelector(".soda6-refine :checked");
        answerFrom(button, refining ? new MouseEvent("click", { shiftKey: true }) : event);
      },
      endTurn: (): void => void endTurn(handActors()),
      turnPage(this: Hand, _event: PointerEvent, button: HTMLElement): void {
        this.page = button.dataset.page ?? "usual";
        if (this.searchBox) this.searchBox.value = "";
        this.refresh();
      },
      arm: (event: PointerEvent): void => arm(dataAt(event, "card") ?? "", handActors(), event.detail === 0),
      disarm: (event: PointerEvent): void => disarm(event.detail === 0),
      play: (event: PointerEvent): void => playArmed({ ask: false }, event.detail === 0),
      options: (): void => playArmed({ ask: true }, false),
      pin(): void {
        if (typeof armed?.card === "string")
          pin(armed.actor, armed.card, !pinsOf(armed.actor).includes(armed.card));
      },
      move(this: Hand, _event: PointerEvent, button: HTMLElement): void {
        if (typeof armed?.card === "string") this.move(armed.card, Number(button.dataset.by));
      },
      hotbar(event: PointerEvent): void {
        if (armed) void toHotbar(armed.card, armed.actor);
        disarm(event.detail === 0);
      },
    },
  };

  static override PARTS = { hand: { template: templatePath("hand") } };

  page = "usual";
  #root?: HTMLElement;
  #view?: Context;
  #drawing: Promise<unknown> = Promise.resolve();

  get searchBox(): HTMLInputElement | null {
    return this.#root?.querySelector("[type=search]") ?? null;
  }

  /** Draws the hand again only if it would look different, so that others' actions do not disturb a drag. */
  refresh(): void {
    const held = holder(handActors(), this.page, this.searchBox?.value ?? "");
    // A card that is armed must not go off in the name of somebody whom the user has left.
    if (held?.keys !== this.#view?.holder?.keys) disarm();
    const movable = held?.page && held.page !== READY && armed?.actor === handActors()[0] ? held.cards : [];
    const view = { questions: questions(), holder: held, tray: trayView(movable) };
    if (JSON.stringify(view) === JSON.stringify(this.#view)) return;
    this.#view = view;
    this.#drawing = this.render({ force: true });
  }

  move(card: string, to: number | string): void {
    const [actor] = handActors();
    const page = this.#view?.holder?.page;
    if (actor && page && page !== READY) moveCard(actor, page, card, to, idsOn(actor, page));
  }

  /** Resolves once the results of what has been typed so far are drawn. */
  async #search(): Promise<void> {
    await loadLexicon();
    this.refresh();
    await this.#drawing;
  }

  #onDrop(event: DragEvent): void {
    const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    const { card, actors: [actor] = [] } = droppedCard(data) ?? {};
    event.preventDefault();
    if (!card || !actor || actor !== handActors()[0]) return;
    if (dataAt(event, "page") === "usual") pin(actor, card, true);
    else this.move(card, dataAt(event, "card") ?? card);
  }

  #listen(root: HTMLElement): void {
    this.#root = root;
    let last: unknown;
    watchArming((focus) => {
      last = armed?.card ?? last;
      // Later, since a refresh may itself disarm.
      queueMicrotask(() => {
        this.refresh();
        void this.#drawing.then(() => {
          if (focus && armed) root.querySelector<HTMLElement>(".soda6-tray button")?.focus();
          else if (focus) focusCard(root, last);
        });
      });
    });
    root.addEventListener("input", ({ target }) => void (target === this.searchBox && this.#search()));
    root.addEventListener("keydown", (event) => {
      if (event.target === this.searchBox && event.key === "Enter" && !event.isComposing) {
        // Only the focus goes to the best match, so that nothing is played unseen. The key must not go on to press it.
        event.preventDefault();
        void this.#search().then(() => focusCard(root));
      }
      onHandKey(root, event, (card, by) => this.move(card, by));
    });
    // A button that a pointer has pressed gives the keys back to the map.
    root.addEventListener("click", ({ detail }) => {
      if (detail > 0) root.querySelector<HTMLElement>("button:focus")?.blur();
    });
    for (const type of ["focusin", "focusout"]) root.addEventListener(type, () => this.#explain());
    root.addEventListener("dragover", (event) => event.preventDefault());
    root.addEventListener("drop", (event) => this.#onDrop(event));
  }

  /** Writes out why the card that has the focus cannot be played. */
  #explain(): void {
    const line = this.#root?.querySelector(".soda6-why");
    const reason = this.#root?.querySelector(".soda6-play:focus-visible")?.getAttribute("aria-description");
    // An attribute, since a change of nodes while the focus is leaving could upset a redraw.
    if (reason) line?.setAttribute("data-why", reason);
    else line?.removeAttribute("data-why");
  }

  protected override _prepareContext(): Promise<Context> {
    // A copy, because Foundry adds to the context that it is given.
    return Promise.resolve({ questions: [], ...this.#view });
  }

  protected override _insertElement(element: HTMLElement): void {
    document.getElementById("ui-bottom")?.prepend(element);
    this.#listen(element);
  }

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: object,
  ): void {
    const { hand: fresh } = result;
    const old = content.querySelector(".soda6-hand");
    if (fresh) bindCards(fresh, handActors());
    if (!old || !fresh) return super._replaceHTML(result, content, options);
    redraw(content, old, fresh);
    this.#explain();
  }
}
