import template from "../../../../template.json" with { type: "json" };
import { CATEGORIES } from "../../../rulesets/shared/categories.ts";
import { CATALOGUE } from "../../../rulesets/soda6/catalogue.ts";
import { listedPrice } from "../../../rulesets/soda6/costs.ts";
import { APPROACHES, RESOURCES, type Approach } from "../../../rulesets/soda6/model.ts";
import { gaugeView, reactionChoices } from "../../applications/actor-sheet.ts";
import { labelled } from "../../applications/form.ts";
import { bindCards } from "../../hand/gestures.ts";
import { templatePath } from "../../system.ts";
import { actionHint, actionName, t, termName } from "../../text.ts";
import { actorKey } from "../../world/keys.ts";
import { identify } from "../../world/names.ts";
import { sceneInPlay } from "../../world/tokens.ts";
import { catalogue, catalogueCard } from "../hand/cards.ts";
import { faceOf } from "../hand/face.ts";
import { iconOf } from "../hand/icons.ts";
import { cardsOn } from "../hand/pages.ts";
import { houseRows, playableRows } from "../world/house.ts";
import { ledgerIn } from "../world/rows.ts";
import { boardFor, type DocumentBoard } from "../world/stage.ts";
import { partyKeys } from "../world/state.ts";
import { Soda6ActorSheet } from "./actor-sheet.ts";

type Character = Actor.OfType<"character">;

const PAGES = ["play", "catalogue", "experience"] as const;
const WARES = [...APPROACHES, ...RESOURCES, "aspect"] as const;
/** What can be answered the same way every time. */
const STANDING = ["emergency-defence", "emergency-dodge", "opportunity-attack", "punish", "catch", "sustain"];

/** A new character has 8, 6, 6, 4, 4, 4. The fours are there already. */
const STARTING_DICE = [8, 6, 6];

/** The offer that a blank sheet makes. `picked` have been given the first of the dice. */
function startingView({ system, isOwner }: Character, picked: readonly Approach[]): object | undefined {
  const usual = template.Actor.character.approaches;
  if (!isOwner || APPROACHES.some((id) => system._source.approaches[id] !== usual[id])) return undefined;
  return {
    prompt: t("Import.Assign", { size: STARTING_DICE[picked.length] ?? 0 }),
    choices: APPROACHES.map((id) => ({ id, label: termName(id), size: STARTING_DICE[picked.indexOf(id)] })),
  };
}

function playView(actor: Character, board: DocumentBoard): object {
  const { system } = actor;
  const stored = system._source;
  const masters = [...new Set([...partyKeys(), system.owner])].filter(
    (key) => key && key !== actorKey(actor),
  );
  const aspects = actor.items.contents.flatMap((item) =>
    item.isOfType("aspect")
      ? { id: item.id, name: item.name, img: item.img, detail: item.system.tag && termName(item.system.tag) }
      : [],
  );
  return {
    approaches: APPROACHES.map((id) => ({
      id,
      label: termName(id),
      size: system.approaches[id],
      stored: stored.approaches[id],
      options: JSON.stringify({ approach: id }),
    })),
    counters: (["weakness", "initiative", "xp", "overflow", "awake"] as const).map((id) => ({
      id,
      label: id === "awake" ? t("Sheet.Awake") : termName(id),
      value: stored[id],
    })),
    // A sheet in a compendium belongs to no game.
    cards: actor.pack
      ? []
      : cardsOn("usual", actor, board).map((card) => ({
          ...faceOf(card, actor),
          own: card.uuid !== undefined,
        })),
    aspects,
    masters: { "": "—", ...labelled(masters, (key) => identify(key, sceneInPlay()).name) },
    reactions: reactionChoices(actor, "Sheet.UsualNever", {
      never: t("Sheet.Never"),
      ...labelled(STANDING, actionName),
    }),
  };
}

/** Every row by category. Those that are played alone are cards, and a standard action can join the actor's list. */
function catalogueView(actor: Character): object {
  const playable = new Set(catalogue().map(({ id }) => id));
  const listable = new Set(playableRows().flatMap(({ id, time }) => (time === "standard" ? id : [])));
  const rows = [...CATALOGUE, ...houseRows().values()];
  return {
    deck: t("Sheet.Deck", { count: actor.system.deck.length }),
    chapters: CATEGORIES.map((category) => ({
      category,
      name: t(`Category.${category}`),
      rows: rows.flatMap((row) => {
        const { id, time } = row;
        if (row.category !== category) return [];
        const face = playable.has(id) && faceOf(catalogueCard(id), actor);
        const listed = actor.system.deck.includes(id);
        return {
          id,
          name: actionName(id),
          hint: actionHint(id),
          icon: iconOf(id),
          time: t(`Time.${time}`),
          face,
          listable: listable.has(id),
          listed,
        };
      }),
    })),
  };
}

function experienceView({ system }: Character, { stage }: DocumentBoard): object {
  // A typed entry shares the number of the record before it, and is stored later.
  const entries = Object.values(ledgerIn(system.ledger))
    .reverse()
    .sort((a, b) => b.since - a.since);
  return {
    ledger: entries.map(({ xp, why, note }) => ({
      xp: xp > 0 ? `+${xp}` : `−${-xp}`,
      why: WARES.some((ware) => ware === why)
        ? t("Detailed", { name: actionName("buy"), details: termName(why) })
        : termName(why),
      note,
    })),
    wares: WARES.map((stat) => ({
      stat,
      name: termName(stat),
      price: listedPrice(stage, stat),
      options: JSON.stringify({ stat }),
      // A new aspect needs its text.
      ask: stat === "aspect",
    })),
  };
}

export class CharacterSheet extends Soda6ActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 700, height: 720 },
    actions: {
      async turnPage(this: CharacterSheet, _event: PointerEvent, link: HTMLElement): Promise<void> {
        this.page = PAGES.find((page) => page === link.dataset.page) ?? "play";
        await this.render();
      },
      /** A second click takes a pick back, with those after it. Nothing is stored before the last. */
      async assignDie(this: CharacterSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const id = APPROACHES.find((approach) => approach === button.dataset.id) ?? "force";
        const { picked } = this;
        if (picked.includes(id)) picked.length = picked.indexOf(id);
        else picked.push(id);
        if (picked.length < STARTING_DICE.length) return void (await this.render());
        const dice = picked.splice(0).map((approach, index) => [approach, STARTING_DICE[index]]);
        await this.actor.update({ system: { approaches: Object.fromEntries(dice) } });
      },
      async toggleListed(this: CharacterSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const { id = "" } = button.dataset;
        const deck = this.actor.isOfType("character") ? this.actor.system.deck : [];
        await this.actor.update({
          system: { deck: deck.includes(id) ? deck.filter((other) => other !== id) : [...deck, id] },
        });
      },
    },
  };

  static override PARTS = {
    sheet: {
      template: templatePath("sheets/character"),
      templates: PAGES.map((page) => templatePath(`sheets/${page}`)),
      scrollable: [""],
    },
  };

  /** Only the open page is drawn, since the catalogue alone has a hundred rows. */
  page: (typeof PAGES)[number] = "play";
  readonly picked: Approach[] = [];

  protected override view(): object {
    const { actor, page } = this;
    if (!actor.isOfType("character")) return {};
    const { system } = actor;
    return {
      ...super.view(),
      gauges: RESOURCES.map((id) => gaugeView(id, termName(id), system._source[id], system[id])),
      pages: PAGES.map((id) => ({ id, name: t(`Sheet.Page.${id}`), open: id === page })),
      template: templatePath(`sheets/${page}`),
      starting: startingView(actor, this.picked),
      ...{ play: playView, catalogue: catalogueView, experience: experienceView }[page](
        actor,
        boardFor([actorKey(actor)]),
      ),
    };
  }

  protected override _attachPartListeners(partId: string, element: HTMLElement, options: object): void {
    super._attachPartListeners(partId, element, options);
    if (this.isEditable) bindCards(element, [this.actor]);
  }
}
